package org.alea.ad.ir;

/** A scalar variable. */
public final class Register extends Expr implements Location {
  private final String name;
  private final Range range;

  /** A variable called what the user calls it, or the empty string. */
  public Register(String name, boolean integer) {
    super(integer, false);
    this.name = name;
    this.range = super.range();
  }

  /** A temporary that only ever holds the given expression. */
  public Register(Expr content) {
    super(content.isInteger(), false);
    this.name = "";
    this.range = content.range();
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Range range() {
    return range;
  }

  @Override
  public String toString() {
    return name + "_" + Integer.toString(hashCode() % 46656, 36);
  }
}
