package org.alea.ad.ir;

/** The counter of a loop. Only its loop changes it. */
public final class Index extends Expr {
  private final Range range;

  /** A counter that runs from {@code from} up to, and not including, {@code until}. */
  public Index(Expr from, Expr until) {
    super(true, true);
    double first = from.range().min();
    this.range = new Range(first, Math.max(first, until.range().max() - 1));
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public String toString() {
    return "i" + Integer.toString(hashCode() % 1296, 36);
  }
}
