package org.alea.ad.model;

import java.util.List;
import org.alea.ad.ir.Procedure;
import org.alea.ad.views.SecondOrder;
import org.alea.api.Evaluator;
import org.alea.api.Hessian;

/** Exact products of a compiled program's Hessian with a vector. */
final class ProgramHessian implements Hessian {
  private final ProgramModel model;
  private final SecondOrder derivative;
  private final Densities densities;

  ProgramHessian(ProgramModel model, Procedure density, Compiler compiler) {
    this.model = model;
    derivative = new SecondOrder(density);
    densities = new Densities(derivative.procedure(), derivative::procedure, compiler);
  }

  /** Where the products rest on differences, if anywhere. */
  List<String> notes() {
    return derivative.differenced().isEmpty()
        ? List.of()
        : List.of(
            "Second derivatives are exact, but for differences of the gradient of: "
                + String.join(", ", derivative.differenced()));
  }

  @Override
  public ProductEvaluator openProducts(boolean jacobian) {
    int n = model.dimension();
    Evaluator plain = model.open(jacobian);
    GradientRunner runner = new GradientRunner(densities, jacobian, model.machine(), 2 * n);
    double[] both = new double[2 * n];
    double[] slopes = new double[2 * n];
    return (position, direction, gradient, product) -> {
      double logDensity = plain.logDensityGradient(position, gradient);
      System.arraycopy(position, 0, both, 0, n);
      System.arraycopy(direction, 0, both, n, n);
      if (Double.isFinite(logDensity)) {
        runner.logDensityGradient(both, slopes);
        System.arraycopy(slopes, 0, product, 0, n);
      }
      return logDensity;
    };
  }
}
