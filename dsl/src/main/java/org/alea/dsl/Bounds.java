package org.alea.dsl;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.alea.ad.define.constraint.Transform;
import org.alea.ad.factors.FactoredProgram;
import org.jspecify.annotations.Nullable;

/** The range of a parameter, or of each of its elements. A bound may depend on other parameters. */
public final class Bounds {
  static final Bounds NONE = new Bounds(null, null);

  private final @Nullable Real lower;
  private final @Nullable Real upper;

  private Bounds(@Nullable Real lower, @Nullable Real upper) {
    this.lower = lower;
    this.upper = upper;
  }

  public static Bounds positive() {
    return above(0);
  }

  public static Bounds above(Real lower) {
    return new Bounds(lower, null);
  }

  public static Bounds above(double lower) {
    return above(Real.of(lower));
  }

  public static Bounds below(Real upper) {
    return new Bounds(null, upper);
  }

  public static Bounds below(double upper) {
    return below(Real.of(upper));
  }

  public static Bounds between(Real lower, Real upper) {
    return new Bounds(lower, upper);
  }

  public static Bounds between(double lower, double upper) {
    return between(Real.of(lower), Real.of(upper));
  }

  List<Node> nodes() {
    return Stream.of(lower, upper).filter(Objects::nonNull).map(bound -> bound.node).toList();
  }

  double lower(Lowering to) {
    return FactoredProgram.Parameter.bound(
        lower == null ? null : to.value(lower.node), Double.NEGATIVE_INFINITY);
  }

  double upper(Lowering to) {
    return FactoredProgram.Parameter.bound(
        upper == null ? null : to.value(upper.node), Double.POSITIVE_INFINITY);
  }

  Transform transform(Lowering to) {
    if (lower == null && upper == null) {
      return Transform.NONE;
    }
    return Transform.bounds(
        lower == null ? null : to.settle(to.value(lower.node)),
        upper == null ? null : to.settle(to.value(upper.node)));
  }
}
