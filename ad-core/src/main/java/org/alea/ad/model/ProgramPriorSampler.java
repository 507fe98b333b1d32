package org.alea.ad.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Machine;
import org.alea.ad.views.PriorDrawView;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Views;

/** One thread's draws from a compiled program's prior. */
final class ProgramPriorSampler implements Views.PriorSampler {
  /** The two procedures of the parameters' columns, which threads share. */
  record Procedures(FactoredProgram prior, Procedure draws, Procedure density) {
    Procedures(FactoredProgram prior) {
      this(prior, new PriorDrawView(prior).procedure(), prior.expanded());
    }
  }

  private final ProgramModel model;
  private final FactoredProgram prior;
  private final Machine machine;
  private final ProcedureRunner draws;
  private final ProcedureRunner density;
  private final Evaluator evaluator;
  private final double[] columns;
  private final double[] position;

  ProgramPriorSampler(ProgramModel model, Procedures procedures) {
    this.model = model;
    prior = procedures.prior;
    machine = model.machine();
    columns = new double[prior.input().length()];
    position = new double[model.dimension()];
    draws = new ProcedureRunner(machine, procedures::draws, false, columns.length);
    density = new ProcedureRunner(machine, procedures::density, false, columns.length);
    evaluator = model.open(true);
  }

  @Override
  public double complete(double[] parameters, RandomGenerator random) {
    machine.setRandom(random);
    if (!draws.forward(parameters)) {
      return Double.NEGATIVE_INFINITY;
    }
    System.arraycopy(draws.frame().output(0).values(), 0, parameters, 0, columns.length);
    double logDraw = draws.frame().output(1).values()[0];
    if (!Double.isFinite(logDraw)) {
      return Double.NEGATIVE_INFINITY;
    }
    requireAllDrawn(parameters);
    return evaluator.unconstrainColumns(parameters, position)
        ? density.logDensity(parameters) - logDraw
        : Double.NEGATIVE_INFINITY;
  }

  private void requireAllDrawn(double[] parameters) {
    List<FactoredProgram.Parameter> missing = new ArrayList<>();
    for (FactoredProgram.Parameter parameter : prior.parameters()) {
      if (Arrays.stream(parameters, parameter.from(), parameter.until()).anyMatch(Double::isNaN)) {
        missing.add(parameter);
      }
    }
    if (!missing.isEmpty()) {
      FactoredProgram.Parameter cause = PriorDrawView.firstWithoutPrior(prior, missing);
      throw new InputException(
          cause
              .site()
              .locate(
                  "the parameter '%s' has no proper prior that can be drawn from."
                          .formatted(cause.name())
                      + " Give each of its elements a distribution, as in %s ~ normal(0, 1)"
                          .formatted(cause.name())));
    }
  }

  @Override
  public double draw(RandomGenerator random, double[] drawn) {
    Arrays.fill(columns, Double.NaN);
    double logWeight = complete(columns, random);
    System.arraycopy(position, 0, drawn, 0, model.dimension());
    return logWeight;
  }
}
