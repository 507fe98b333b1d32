package org.alea.ad.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Machine;
import org.alea.ad.views.ReplicateView;
import org.alea.api.Variable;
import org.alea.api.Views;

/** Draws of a compiled program's observations. */
final class ProgramReplicates implements Views.Replicates {
  private final ProgramModel model;
  private final ReplicateView view;
  private final List<Variable> variables;
  private final Procedure procedure;

  private final LoweredModel lowered;

  ProgramReplicates(
      ProgramModel model,
      LoweredModel lowered,
      ReplicateView view,
      Function<Buffer, List<Stmt>> integers) {
    this.lowered = lowered;
    this.model = model;
    this.view = view;
    variables = view.variables();
    Procedure given = view.procedure();
    procedure =
        given.withBody(
            Stream.concat(integers.apply(given.inputs().getFirst()).stream(), given.body().stream())
                .toList());
  }

  @Override
  public List<Variable> variables() {
    return variables;
  }

  @Override
  public Optional<String> conditioning() {
    return Optional.of(view.conditioning()).filter(reason -> !reason.isEmpty());
  }

  @Override
  public Optional<Set<String>> inputs() {
    return Optional.of(lowered.inputsBehind(view.reads()));
  }

  @Override
  public Generator open() {
    Machine machine = model.machine();
    ProcedureRunner runner =
        new ProcedureRunner(machine, () -> procedure, false, model.dimension());
    return (position, random, values) -> {
      machine.setRandom(random);
      boolean ended = runner.forward(position);
      int next = 0;
      for (int i = 0; i < variables.size(); i++) {
        double[] drawn = runner.frame().output(i).values();
        for (int column = 0; column < variables.get(i).size(); column++) {
          values[next++] = ended ? drawn[variables.get(i).element(column)] : Double.NaN;
        }
      }
      return ended;
    };
  }
}
