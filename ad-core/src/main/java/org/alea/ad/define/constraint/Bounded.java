package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/** One bound through the exponential function, or two through the logistic function. */
record Bounded(@Nullable Tensor lower, @Nullable Tensor upper) implements Transform {
  private static final Expr INFINITY = Expr.of(Double.POSITIVE_INFINITY);

  /** The bounds of one element. */
  private record Interval(Expr low, Expr high) {
    Expr constrain(Expr y) {
      Expr between = high.minus(low).times(y.invLogit()).plus(low);
      return byKind(y, low.plus(y.exp()), high.minus(y.exp()), between);
    }

    Expr logJacobian(Expr y) {
      Expr negative = y.abs().negate();
      Expr between = high.minus(low).log().plus(negative.minus(negative.log1pExp().times(2)));
      return byKind(Expr.of(0.0), y, y, between);
    }

    Expr unconstrain(Expr x) {
      Expr above = x.minus(low).log();
      Expr below = high.minus(x).log();
      return byKind(x, above, below, above.minus(below));
    }

    private Expr byKind(Expr neither, Expr lowOnly, Expr highOnly, Expr both) {
      Expr noHigh = high.eq(INFINITY);
      return Expr.select(
          low.eq(INFINITY.negate()),
          Expr.select(noHigh, neither, highOnly),
          Expr.select(noHigh, lowOnly, both));
    }
  }

  /** The bounds of every element. */
  private record Intervals(Tensor.Elements lows, Tensor.Elements highs) {
    Interval at(Expr[] index) {
      return new Interval(lows.at(index), highs.at(index));
    }
  }

  private Intervals intervals(Code code, String name, List<Expr> dims) {
    return new Intervals(
        Broadcast.spread(code, "the lower bound of " + name, lower, Double.NEGATIVE_INFINITY, dims),
        Broadcast.spread(
            code, "the upper bound of " + name, upper, Double.POSITIVE_INFINITY, dims));
  }

  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return dims;
  }

  @Override
  public Constrained constrain(Code code, String name, Tensor free, List<Expr> dims) {
    Intervals intervals = intervals(code, name, dims);
    if (lower != null && upper != null) {
      boolean uniform = lower.rank() == 0 && upper.rank() == 0;
      Expr empty = free.count().eq(Expr.of(0));
      code.forEach(
          uniform ? List.of() : dims,
          index -> {
            Interval each = intervals.at(index);
            new Subject(code, name)
                .at(index)
                .expect(
                    each.low.lt(each.high).or(empty),
                    "has lower bound {}, which must be less than its upper bound {}",
                    each.low,
                    each.high);
          });
    }
    Tensor value =
        Tensor.lazy(free.type(), dims, index -> intervals.at(index).constrain(free.at(index)));
    return new Constrained(
        value, code.sum(dims, index -> intervals.at(index).logJacobian(free.at(index))));
  }

  @Override
  public Tensor unconstrain(Code code, String name, Tensor value) {
    Intervals intervals = intervals(code, name, value.dims());
    return Tensor.lazy(
        value.type(), value.dims(), index -> intervals.at(index).unconstrain(value.at(index)));
  }

  @Override
  public void check(Code code, String name, Tensor value) {
    Intervals intervals = intervals(code, name, value.dims());
    code.forEach(
        value.dims(),
        index -> {
          Subject element = new Subject(code, name).at(index);
          Interval each = intervals.at(index);
          Expr x = value.at(index);
          if (lower != null) {
            element.expect(x.ge(each.low), "is {}, but must be at least {}", x, each.low);
          }
          if (upper != null) {
            element.expect(x.le(each.high), "is {}, but must be at most {}", x, each.high);
          }
        });
  }
}
