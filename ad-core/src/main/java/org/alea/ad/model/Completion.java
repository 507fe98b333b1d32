package org.alea.ad.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.FactoredProgram.Form;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.marginalize.Marginalization;
import org.alea.ad.views.MissingOutcomes;

/**
 * Takes what is no coordinate out of a model's densities, and puts it back into its draws: integer
 * parameters are summed out, and missing outcomes are left out.
 */
final class Completion {
  private final LoweredModel written;
  private final Lazy<FactoredProgram> observations;
  private final Lazy<Marginalization> posterior;

  /** Takes the likelihood as it is written, with traced data. */
  Completion(LoweredModel written, Supplier<FactoredProgram> observations) {
    this.written = written;
    this.observations = new Lazy<>(observations);
    posterior = new Lazy<>(() -> new Marginalization(observed(Form.PLAIN)));
  }

  private boolean hasIntegers() {
    return !written.integers().isEmpty();
  }

  private FactoredProgram observed(Form form) {
    boolean traces = form == Form.PLAIN && !written.missingOutcomes().isEmpty();
    return observed(written.density(traces ? Form.TRACED : form));
  }

  /** A program without the densities of the missing outcomes. */
  FactoredProgram observed(FactoredProgram program) {
    return written.missingOutcomes().isEmpty()
        ? program
        : new MissingOutcomes(program, written.missingOutcomes()).without();
  }

  /** A program without integers. */
  FactoredProgram summed(FactoredProgram program) {
    return program.integers().isEmpty() ? program : new Marginalization(program).density();
  }

  /** The model, whose every density and draw is a function of the position. */
  LoweredModel model() {
    if (!hasIntegers() && written.missingOutcomes().isEmpty()) {
      return written;
    }
    return new PartOfModel(
        written,
        form ->
            DeepStack.call(
                () ->
                    form == Form.PLAIN && hasIntegers()
                        ? posterior.get().density()
                        : summed(observed(form))),
        () -> outputs(posterior));
  }

  /** The outputs, with the integers drawn from some distribution. */
  Procedure outputs(Supplier<Marginalization> integers) {
    Procedure outputs = written.outputs();
    Buffer position = outputs.inputs().getFirst();
    List<Stmt> body = new ArrayList<>(hasIntegers() ? integers.get().draws(position) : List.of());
    body.addAll(missingDraws(position));
    body.addAll(outputs.body());
    return outputs.withBody(body);
  }

  /** Code that draws the missing outcomes. */
  List<Stmt> missingDraws(Buffer position) {
    return written.missingOutcomes().isEmpty()
        ? List.of()
        : new MissingOutcomes(observations.get(), written.missingOutcomes()).draws(position);
  }

  /** Code that draws the integers from their posterior, given a position. */
  List<Stmt> integerDraws(Buffer position) {
    return hasIntegers() ? posterior.get().draws(position) : List.of();
  }

  List<String> notes() {
    return Stream.concat(
            written.notes().stream(),
            hasIntegers() ? Stream.of(posterior.get().description()) : Stream.empty())
        .toList();
  }
}
