package org.alea.ad.define;

import org.alea.ad.ir.Expr;

/** How far a sum or a symmetry may be from exact. */
public final class Tolerance {
  /** As in Stan. */
  public static final double ABSOLUTE = 1e-8;

  /**
   * In large units rounding alone is more than that, so this part of the terms' size is allowed.
   */
  public static final double RELATIVE = 1e-10;

  private Tolerance() {}

  /** Whether two numbers of about unit size agree. */
  public static Expr near(Expr a, Expr b) {
    return a.minus(b).abs().le(Expr.of(ABSOLUTE));
  }

  /** Whether two numbers agree, which were computed from terms of some size. */
  public static Expr near(Expr a, Expr b, Expr size) {
    return near(a, b).or(a.minus(b).abs().lt(size.times(RELATIVE)));
  }

  /** Whether an element of a square matrix agrees with its mirror image. */
  public static Expr mirrored(Tensor matrix, Expr i, Expr j) {
    Expr diagonal = matrix.at(i, i).times(matrix.at(j, j)).abs().sqrt();
    return near(matrix.at(i, j), matrix.at(j, i), diagonal.plus(matrix.at(i, j).abs()));
  }
}
