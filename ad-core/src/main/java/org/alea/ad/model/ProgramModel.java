package org.alea.ad.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.analysis.Printer;
import org.alea.ad.ir.analysis.Work;
import org.alea.ad.passes.Passes;
import org.alea.ad.passes.table.TablePlan;
import org.alea.ad.reparameterize.LatentParameters;
import org.alea.ad.reparameterize.NormalStandIns;
import org.alea.ad.reparameterize.Screen;
import org.alea.ad.run.Cores;
import org.alea.ad.run.Machine;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Hessian;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.api.TermTable;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.math.simd.Simd;

/** A lowered model behind the public interface. */
final class ProgramModel implements Model, Explanation {
  /** A gradient's operations for each one of the value's. */
  private static final int GRADIENT_FACTOR = 3;

  /** With more parameters than this, the search for latent ones would only run into its limit. */
  private static final int MOST_TRACED = 500_000;

  private final LoweredModel lowered;
  private final Compiler compiler;
  private final Machine.Linker linker;
  private final Densities densities;
  private final Cores cores;

  private final FactoredProgram factored;
  private final Lazy<Procedure> outputs;
  private final Lazy<Optional<Procedure>> unconstraining;
  private final Lazy<ProgramViews> views;
  private final Lazy<ProgramHessian> hessian;
  private final Lazy<Optional<Reparameterization>> reparameterization;

  private final Completion completion;

  ProgramModel(LoweredModel written, Compiler compiler, Machine.Linker linker) {
    if (!written.integers().isEmpty() && !compiler.has(Passes.MARGINALIZE)) {
      throw new InputException("integer parameters need the pass 'marginalize', which is disabled");
    }
    views = new Lazy<>(() -> new ProgramViews(this, written, compiler));
    completion = new Completion(written, () -> views.get().observations());
    this.lowered = completion.model();
    this.compiler = compiler;
    this.linker = linker;
    cores = new Cores(compiler.has(Passes.PARALLELIZE) ? compiler.settings().sharedThreads() : 1);
    factored = lowered.density(FactoredProgram.Form.PLAIN);
    Procedure density = DeepStack.call(factored::expanded);
    outputs = new Lazy<>(lowered::outputs);
    unconstraining = new Lazy<>(lowered::unconstraining);

    hessian = new Lazy<>(() -> new ProgramHessian(this, density, compiler));
    densities = new Densities(density, new Lazy<>(() -> classified().expanded()), compiler);
    reparameterization = new Lazy<>(this::reparameterize);
    if (!written.missingOutcomes().isEmpty()) {
      // A density that they can't be drawn from must refuse them now, while they can still be
      // parameters.
      outputs.get();
    }
  }

  Completion completion() {
    return completion;
  }

  Procedure outputs() {
    return outputs.get();
  }

  @Override
  public List<String> notes() {
    return completion.notes();
  }

  private Optional<Reparameterization> reparameterize() {
    if (!compiler.has(Passes.REPARAMETERIZE) || dimension() < 2 || dimension() > MOST_TRACED) {
      return Optional.empty();
    }
    Screen screen = new Screen(factored);
    return screen.isHierarchical()
        ? LatentParameters.of(
            densities.withoutKernels(
                screen.hasStandIns()
                    ? NormalStandIns.apply(classified()).expanded()
                    : classified().expanded()),
            factored.parameters(),
            screen.candidates(),
            operationsPerGradient(),
            this::machine)
        : Optional.empty();
  }

  private FactoredProgram classified() {
    return completion.summed(
        completion.observed(views.get().classification(FactoredProgram.Form.TRACED).program()));
  }

  Machine.Linker linker() {
    return linker;
  }

  @Override
  public int dimension() {
    return lowered.dimension();
  }

  @Override
  public List<Variable> variables() {
    return lowered.variables();
  }

  @Override
  public String coordinateName(int coordinate) {
    return lowered.coordinateName(coordinate);
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return new ProgramEvaluator(lowered, densities, outputs, unconstraining, jacobian, machine());
  }

  /** A machine for one thread. */
  Machine machine() {
    Machine machine = new Machine(linker, compiler.settings().printer());
    machine.setSimd(Simd.Mode.valueOf(compiler.settings().simd().name()));
    machine.setCores(cores);
    return machine;
  }

  @Override
  public long operationsPerGradient() {
    TablePlan plan = densities.plan();
    double scalar = DeepStack.call(() -> Work.operations(plan.density().body()));
    return (long) (plan.kernelOperations() + GRADIENT_FACTOR * scalar);
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    if (type == TermTable.class) {
      return Optional.of(type.cast(new ProgramTermTable(this, densities)));
    } else if (type == Views.class) {
      return Optional.of(type.cast(views.get()));
    } else if (type == Reparameterization.class) {
      return reparameterization.get().map(type::cast);
    } else if (type == Hessian.class) {
      return Optional.of(type.cast(hessian.get()));
    }
    return Model.super.capability(type);
  }

  @Override
  public String engine() {
    return compiler.settings().gradient();
  }

  @Override
  public List<Term> terms() {
    return densities.plan().terms();
  }

  @Override
  public int lineOf(String parameter) {
    return factored.parameters().stream()
        .filter(it -> it.name().equals(parameter))
        .mapToInt(it -> it.site().line())
        .findFirst()
        .orElse(0);
  }

  @Override
  public List<String> details() {
    List<String> details = new ArrayList<>(hessian.get().notes());
    reparameterization
        .get()
        .ifPresent(
            it ->
                details.add("Reparameterized, if warm-up shows that it pays: " + it.description()));
    return details;
  }

  @Override
  public String intermediateForm(String pass) {
    return DeepStack.call(
        () ->
            Printer.of(
                switch (pass) {
                  case "factors" -> factored.density();
                  case "classify" ->
                      views.get().classification(FactoredProgram.Form.TRACED).program().density();
                  case "expand" -> factored.expanded();
                  default -> densities.after(compiler.passes().upTo(pass));
                }));
  }
}
