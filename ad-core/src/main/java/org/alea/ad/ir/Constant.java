package org.alea.ad.ir;

import org.jspecify.annotations.Nullable;

/** A number known at compile time. */
public final class Constant extends Expr {
  private final double value;

  public Constant(double value, boolean integer) {
    super(integer, true);
    this.value = value;
  }

  public double value() {
    return value;
  }

  @Override
  public Range range() {
    return new Range(value, value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constant that
        && isInteger() == that.isInteger()
        && Double.compare(value, that.value) == 0;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(Double.doubleToLongBits(value) * 0x9E3779B97F4A7C15L);
  }

  @Override
  public String toString() {
    return isInteger() ? Integer.toString((int) value) : Double.toString(value);
  }
}
