package org.alea.functions.scalar;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.invLogit;
import static org.alea.math.special.Elementary.log;
import static org.alea.math.special.Elementary.log1p;
import static org.alea.math.special.Elementary.logit;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Primitive;
import org.alea.math.probability.IncompleteBeta;
import org.alea.math.probability.IncompleteGamma;
import org.alea.math.probability.LogTail;
import org.alea.math.probability.StudentT;
import org.alea.math.special.Normal;

/**
 * The regularized incomplete gamma and beta functions, and the quantiles that invert the latter.
 */
public final class IncompleteFunctions {
  /** In place of an operand's position: the function itself, and no partial of it. */
  private static final int VALUE = -1;

  private static final int MOST_STEPS = 1000;

  private static final Primitive GAMMA_P =
      withPartials(2, by -> (a, x, _) -> gamma(a, x, false, by), "gamma_p");
  private static final Primitive GAMMA_Q =
      withPartials(2, by -> (a, x, _) -> gamma(a, x, true, by), "gamma_q");
  private static final Primitive BETA =
      withPartials(3, by -> (a, b, x) -> beta(a, b, x, by), "inc_beta");
  private static final Primitive INVERSE_BETA =
      withPartials(3, by -> (a, b, p) -> inverseBeta(a, b, p, by), "inv_inc_beta");
  private static final Primitive STUDENT_QUANTILE =
      withPartials(2, by -> (p, degrees, _) -> studentQuantile(p, degrees, by), "student_t_qf");

  private IncompleteFunctions() {}

  public static void define(Definitions definitions) {
    for (Primitive function : List.of(GAMMA_P, GAMMA_Q)) {
      Vectorized.binary(
          definitions,
          function.toString(),
          (call, a, z) ->
              function.of(Domain.positive(call, "a", a), Domain.atLeast(call, "z", z, 0)));
    }
    definitions.add("inc_beta", "real(real, real, real)", call -> ofShapes(call, BETA, "x"));
    definitions.add(
        "inv_inc_beta", "real(real, real, real)", call -> ofShapes(call, INVERSE_BETA, "p"));
    definitions.add("student_t_qf", "real(real, real, real, real)", IncompleteFunctions::student);
    definitions.add(
        "student_t_qf", "vector(reals, reals, reals, reals)", IncompleteFunctions::student);
  }

  private static Primitive withPartials(
      int arity, IntFunction<Primitive.Ternary> code, String name) {
    List<Primitive> partials =
        IntStream.range(0, arity)
            .mapToObj(
                by -> primitive(name + "_by_" + by, arity, code.apply(by), Primitive.DIFFERENCED))
            .toList();
    return primitive(
        name, arity, code.apply(VALUE), (x, _, by) -> partials.get(by).of(x.toArray(new Expr[0])));
  }

  private static Primitive primitive(
      String name, int arity, Primitive.Ternary code, Primitive.Partials partials) {
    return arity == 2
        ? Primitive.binary(name, (a, b) -> code.applyAsDouble(a, b, 0), partials)
        : Primitive.ternary(name, code, partials);
  }

  private static Tensor ofShapes(Call call, Primitive function, String last) {
    Expr a = Domain.positive(call, "alpha", Domain.number(call, "alpha", call.scalar(0)));
    Expr b = Domain.positive(call, "beta", Domain.number(call, "beta", call.scalar(1)));
    return Tensor.of(function.of(a, b, Domain.probability(call, last, call.scalar(2))));
  }

  private static Tensor student(Call call) {
    return Vectorized.map(
        call,
        x -> {
          Expr p = Domain.probability(call, "the probability", x[0]);
          Expr degrees = Domain.positive(call, "nu", Domain.number(call, "nu", x[1]));
          Expr scale = Domain.positive(call, "sigma", Domain.number(call, "sigma", x[3]));
          return x[2].plus(scale.times(STUDENT_QUANTILE.of(p, degrees)));
        });
  }

  private static double gamma(double a, double x, boolean upper, int by) {
    if (by == 1 && x == 0) {
      return (upper ? -1 : 1) * slopeAtEnd(a, 1);
    }
    if (a == Double.POSITIVE_INFINITY && x < a) {
      return by == VALUE && upper ? 1 : 0;
    }
    LogTail tail = IncompleteGamma.tail(x, a, upper);
    return exp(tail.value()) * (by == VALUE ? 1 : tail.partial(1 - by));
  }

  private static double beta(double a, double b, double x, int by) {
    if (by == 2 && (x == 0 || x == 1)) {
      return x == 0 ? slopeAtEnd(a, b) : slopeAtEnd(b, a);
    }
    LogTail tail = IncompleteBeta.tail(logit(x), a, b, false);
    double logSlope =
        by == VALUE ? 1 : by == 2 ? tail.byPoint() / (x * (1 - x)) : tail.partial(by + 1);
    return exp(tail.value()) * logSlope;
  }

  /** The limit at 0 of a density that goes as x^(shape - 1), and is {@code level} for shape 1. */
  private static double slopeAtEnd(double shape, double level) {
    return shape == 1 ? level : shape > 1 ? 0 : Double.POSITIVE_INFINITY;
  }

  private static double inverseBeta(double a, double b, double p, int by) {
    if (p == 0 || p == 1) {
      return by == VALUE ? p : by == 2 ? 1 / beta(a, b, p, 2) : 0;
    }
    double logOdds = logOddsAt(a, b, p);
    if (by == VALUE) {
      return invLogit(logOdds);
    }
    boolean upper = p > 0.5;
    LogTail tail = IncompleteBeta.tail(logOdds, a, b, upper);
    double change = by == 2 ? 1 / (upper ? p - 1 : p) : -tail.partial(by + 1);
    return invLogit(logOdds) * invLogit(-logOdds) * change / tail.byPoint();
  }

  /**
   * Newton's method on the logarithm of the smaller tail. That is concave in the log odds, so the
   * iteration converges from any start.
   */
  private static double logOddsAt(double a, double b, double p) {
    boolean upper = p > 0.5;
    double goal = upper ? log1p(-p) : log(p);
    double logOdds = log(a) - log(b);
    double excess = 1;
    for (int step = 0; step < MOST_STEPS && Math.abs(excess) > 1e-9; step++) {
      LogTail tail = IncompleteBeta.tail(logOdds, a, b, upper);
      excess = tail.value() - goal;
      logOdds -= excess / tail.byPoint();
    }
    return logOdds;
  }

  private static double studentQuantile(double p, double degrees, int by) {
    if (p > 0.5) {
      return (by == 0 ? 1 : -1) * studentQuantile(1 - p, degrees, by);
    }
    if (p == 0 || degrees == Double.POSITIVE_INFINITY) {
      double z = Normal.quantile(p);
      return by == VALUE ? z : by == 0 ? 1 / Normal.density(z) : 0;
    }
    double z = p == 0.5 ? 0 : -exp(0.5 * (log(degrees) - logOddsAt(degrees / 2, 0.5, 2 * p)));
    if (by == VALUE) {
      return z;
    }
    LogTail tail = StudentT.logCdf(z, degrees);
    return (by == 0 ? 1 / p : -tail.byFirst()) / tail.byPoint();
  }
}
