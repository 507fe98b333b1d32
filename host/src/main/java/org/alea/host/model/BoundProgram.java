package org.alea.host.model;

import java.util.List;
import org.alea.api.CompileSettings;
import org.alea.api.Declaration;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.binding.BoundData;
import org.alea.binding.Labels;
import org.alea.binding.Observed;

/**
 * A program with its data, before it is compiled.
 *
 * @param program as it is to be loaded
 * @param bound the data
 * @param settings for the compiler
 */
public record BoundProgram(Program program, BoundData bound, CompileSettings settings) {
  /** Compiles it. */
  public BoundModel compile() {
    Model model = program.load(bound.data(), settings);
    model.capability(Explanation.class).ifPresent(it -> it.notes().forEach(bound.remarks()::note));
    boolean plain = bound.levels().isEmpty() && bound.standIns().isEmpty();
    List<Declaration> outputs = plain ? List.of() : program.outputs();
    return new BoundModel(
        model,
        bound.remarks(),
        program.includes(),
        program.usesSeed(),
        Labels.of(bound.levels(), outputs),
        bound.standIns().isEmpty() ? Observed.of(model, bound.data()) : Observed.NONE,
        bound.undefined(outputs));
  }
}
