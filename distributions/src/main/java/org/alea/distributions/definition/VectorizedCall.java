package org.alea.distributions.definition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.ad.run.Failure;

/**
 * Writes one call of a distribution's function as a single loop, in the shape that term tables see
 * through: scalars are checked before the loop, and the elements of containers inside it.
 */
public final class VectorizedCall {
  private final Univariate distribution;
  private final Form form;
  private final Call call;
  private final Code code;
  private final List<Parameter> arguments;
  private final int firstParameter;

  /** The arguments that are scalars, at their positions. */
  private final Expr[] scalars;

  private boolean scalarParameters = true;

  public VectorizedCall(Univariate distribution, Form form, Call call) {
    this.distribution = distribution;
    this.form = form;
    this.call = call;
    this.code = call.code();
    this.arguments = arguments(distribution, form);
    this.firstParameter = arguments.size() - distribution.parameters().size();
    this.scalars = new Expr[arguments.size()];
  }

  /** Every argument of a function, in order. */
  public static List<Parameter> arguments(Univariate distribution, Form form) {
    List<Parameter> arguments = new ArrayList<>(distribution.parameters());
    if (form == Form.GENERATOR) {
      arguments.replaceAll(p -> new Parameter(p.role(), p.domain().forGenerator()));
    } else {
      String role = form == Form.QUANTILE ? "probability" : "outcome";
      arguments.addFirst(new Parameter(role, distribution.outcomeDomain(form)));
    }
    return arguments;
  }

  /** Writes the call, and returns its value. */
  public Tensor write() {
    Expr count = readScalars();
    if (call.arguments().stream().allMatch(argument -> ((Tensor) argument).rank() == 0)) {
      return Tensor.of(element(Expr.of(0)));
    }
    return switch (form) {
      case GENERATOR, QUANTILE -> {
        Tensor result = code.allocate("", call.denseResult(), List.of(count));
        code.loop(count, i -> code.set(result, element(i), i));
        yield result;
      }
      case CDF -> Tensor.of(code.fold(count, Expr.of(1.0), (all, i) -> all.times(element(i))));
      default -> Tensor.of(code.sumOfRows(count, this::element));
    };
  }

  /** Checks the scalars and the sizes of the containers, and returns that size. */
  private Expr readScalars() {
    Expr count = null;
    for (int i = 0; i < scalars.length; i++) {
      Tensor argument = call.tensor(i);
      if (argument.rank() == 0) {
        scalars[i] = code.let(argument.scalar());
        check(domain(i).conditions("the " + arguments.get(i).role(), scalars[i]));
      } else {
        count =
            count == null ? argument.count() : code.sameSize(call.name(), count, argument.count());
        scalarParameters &= i < firstParameter;
      }
    }
    if (scalarParameters) {
      check(distribution.parameterConditions(parameters(scalars)));
    }
    return count == null ? Expr.of(1) : code.let(count);
  }

  private Expr element(Expr index) {
    Expr[] values = scalars.clone();
    for (int i = 0; i < values.length; i++) {
      if (call.tensor(i).rank() > 0) {
        values[i] = code.let(call.tensor(i).at(index));
        String subject = "the " + arguments.get(i).role() + " at index {}";
        check(domain(i).conditions(subject, values[i], index.plus(1)));
      }
    }
    Expr[] p = parameters(values);
    if (!scalarParameters) {
      check(distribution.parameterConditions(p));
    }
    if (form == Form.GENERATOR) {
      return draw(p);
    }
    Expr y = values[0];
    check(distribution.outcomeConditions(form, y, p));
    if (form.isDensity()) {
      distribution.checkDensity(code, call.name(), y, p);
    }
    return switch (form) {
      case LOG_DENSITY -> distribution.logDensity(y, p);
      case UNNORMALIZED_LOG_DENSITY -> distribution.unnormalizedLogDensity(y, p);
      case CDF -> distribution.cdf(y, p);
      case LOG_CDF -> distribution.logCdf(y, p);
      case LOG_CCDF -> distribution.logCcdf(y, p);
      default -> distribution.quantile(y, p);
    };
  }

  private Expr draw(Expr[] p) {
    Univariate source = distribution;
    String function = call.name();
    if (!source.isDiscrete()) {
      return KernelCall.draw(code, function, Type.REAL, source::draw, p);
    }
    KernelCall.Draw draw = (random, values) -> fitted(function, source.draw(random, values));
    return KernelCall.draw(code, function, Type.INT, draw, p);
  }

  private static double fitted(String function, double count) {
    if (count >= Integer.MIN_VALUE && count <= Integer.MAX_VALUE) {
      return count;
    }
    String message = function + ": the draw is {}, which does not fit an int (at most {})";
    throw Failure.rejection(Messages.fill(message, count, Integer.MAX_VALUE));
  }

  private Domain domain(int position) {
    return arguments.get(position).domain();
  }

  private Expr[] parameters(Expr[] values) {
    return Arrays.copyOfRange(values, firstParameter, values.length);
  }

  private void check(List<Condition> conditions) {
    for (Condition condition : conditions) {
      (form.isDensity() ? condition : condition.strict()).check(code, call.name());
    }
  }
}
