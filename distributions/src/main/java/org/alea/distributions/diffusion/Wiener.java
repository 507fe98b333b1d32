package org.alea.distributions.diffusion;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;

/**
 * Stan's functions of the Wiener distribution. A drift, a start or a non-decision time that varies
 * between trials is averaged over by Gauss's rules, which ignore the argument for the precision.
 */
public final class Wiener {
  private static final List<Parameter> ARGUMENTS =
      List.of(
          Parameter.positive("outcome"),
          Parameter.positive("boundary separation"),
          new Parameter("non-decision time", Domain.NON_NEGATIVE_FINITE),
          new Parameter("bias", Domain.OPEN_UNIT_INTERVAL),
          new Parameter("drift", Domain.FINITE),
          new Parameter("variability of the drift", Domain.NON_NEGATIVE_FINITE),
          new Parameter("variability of the bias", Domain.UNIT_INTERVAL),
          new Parameter("variability of the non-decision time", Domain.NON_NEGATIVE_FINITE));

  private final Code code;
  private final Expr[] x;

  private Wiener(Code code, Expr[] x) {
    this.code = code;
    this.x = x;
  }

  public static void define(Definitions definitions) {
    Density.define(
        definitions, "wiener_lpdf", it -> density(it, 5), "reals, reals, reals, reals, reals");
    for (int count : new int[] {5, 6, 8}) {
      for (String type : List.of("real", "vector")) {
        String list = String.join(", ", Collections.nCopies(count, type));
        if (count > 5) {
          Density.define(
              definitions, "wiener_lpdf", it -> density(it, count), list, list + ", real");
        }
        for (String arguments : count == 6 ? List.<String>of() : List.of(list, list + ", real")) {
          String signature = "real(" + arguments + ")";
          definitions.add(
              "wiener_lcdf_unnorm",
              signature,
              call -> Tensor.of(sum(call, count, it -> it.logTail(false))));
          definitions.add(
              "wiener_lccdf_unnorm",
              signature,
              call -> Tensor.of(sum(call, count, it -> it.logTail(true))));
        }
      }
    }
  }

  private static Expr density(Density density, int count) {
    boolean fixed = density.call().arguments().stream().allMatch(it -> ((Tensor) it).isStatic());
    boolean dropped = fixed && density.form() == Form.UNNORMALIZED_LOG_DENSITY;
    return sum(density.call(), count, it -> dropped ? Expr.of(0.0) : it.logDensity());
  }

  /** Adds a function up over the rows of the first so many arguments. */
  private static Expr sum(Call call, int count, Function<Wiener, Expr> function) {
    Expr rows = null;
    for (int i = 0; i < count; i++) {
      Tensor argument = call.tensor(i);
      if (argument.rank() > 0) {
        rows =
            rows == null
                ? argument.count()
                : call.code().sameSize(call.name(), rows, argument.count());
      }
    }
    return rows == null
        ? function.apply(row(call, count, Expr.of(0)))
        : call.code().sumOfRows(rows, row -> function.apply(row(call, count, row)));
  }

  private static Wiener row(Call call, int count, Expr row) {
    Code code = call.code();
    Expr[] x = new Expr[ARGUMENTS.size()];
    Arrays.fill(x, Expr.of(0.0));
    for (int i = 0; i < count; i++) {
      x[i] =
          code.let((call.tensor(i).rank() == 0 ? call.scalar(i) : call.tensor(i).at(row)).toReal());
      ARGUMENTS.get(i).domain().check(code, call.name(), "the " + ARGUMENTS.get(i).role(), x[i]);
    }
    code.rejectUnless(
        x[0].gt(x[2]),
        call.name() + ": the outcome is {}, but must be above the non-decision time, {}",
        x[0],
        x[2]);
    if (count == x.length) {
      code.rejectUnless(
          x[6].lt(x[3].min(x[3].oneMinus()).times(2)),
          call.name() + ": a bias of {} with a variability of {} reaches a boundary",
          x[3],
          x[6]);
    }
    return new Wiener(code, x);
  }

  private Expr logDensity() {
    return overTimes(t -> overStarts(w -> new FirstPassage(t, x[1], w, x[4]).logDensity(x[5])));
  }

  private Expr logTail(boolean later) {
    Expr begun =
        overTimes(
            t -> overStarts(w -> overDrifts(v -> new FirstPassage(t, x[1], w, v).logTail(later))));
    if (!later || x[7].is(0)) {
      return begun;
    }
    // Trials whose non-decision time is not over yet have all of their probability ahead.
    Expr t = x[0].minus(x[2]);
    Expr total = code.let(begun);
    return code.choose(
        x[7].gt(t),
        () -> {
          Expr ever =
              overStarts(w -> overDrifts(v -> new FirstPassage(t, x[1], w, v).logProbability()));
          return Reductions.logSumExp(code, total, ever.plus(t.over(x[7]).negate().log1p()));
        },
        () -> total);
  }

  /** The nodes crowd towards the short times, where the density changes fastest. */
  private Expr overTimes(UnaryOperator<Expr> logValue) {
    Expr t = code.let(x[0].minus(x[2]));
    if (x[7].is(0)) {
      return logValue.apply(t);
    }
    Expr width = code.let(x[7].min(t));
    Expr mean =
        logMean(
            Rules.TIME,
            z ->
                logValue
                    .apply(code.let(t.minus(width.times(z.square().oneMinus()))))
                    .plus(z.times(2).log()));
    return mean.plus(Expr.select(x[7].gt(t), t.over(x[7]).log(), Expr.of(0.0)));
  }

  private Expr overStarts(UnaryOperator<Expr> logValue) {
    return x[6].is(0)
        ? logValue.apply(x[3])
        : logMean(Rules.START, z -> logValue.apply(code.let(x[3].plus(z.minus(0.5).times(x[6])))));
  }

  private Expr overDrifts(UnaryOperator<Expr> logValue) {
    return x[5].is(0)
        ? logValue.apply(x[4])
        : logMean(
            Rules.DRIFT,
            z -> logValue.apply(code.let(x[4].plus(z.times(Math.sqrt(2)).times(x[5])))));
  }

  private Expr logMean(GaussIntegrator rule, UnaryOperator<Expr> logValue) {
    int n = rule.getNumberOfPoints();
    double total = rule.integrate(_ -> 1);
    Buffer nodes = Buffer.of("nodes", IntStream.range(0, n).mapToDouble(rule::getPoint).toArray());
    Buffer logWeights =
        Buffer.of(
            "log_weights",
            IntStream.range(0, n).mapToDouble(i -> Math.log(rule.getWeight(i) / total)).toArray());
    return Reductions.logSumExp(
        code,
        Tensor.lazy(
            Type.VECTOR,
            List.of(Expr.of(n)),
            i -> logValue.apply(nodes.at(i[0])).plus(logWeights.at(i[0]))));
  }

  private static final class Rules {
    static final GaussIntegrator TIME = new GaussIntegratorFactory().legendre(32, 0, 1);
    static final GaussIntegrator START = new GaussIntegratorFactory().legendre(12, 0, 1);
    static final GaussIntegrator DRIFT = new GaussIntegratorFactory().hermite(32);
  }
}
