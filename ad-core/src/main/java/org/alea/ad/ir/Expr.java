package org.alea.ad.ir;

import java.util.List;

/**
 * A pure integer or real scalar. Expressions never fail and compare by structure; they are built
 * through the methods here, which fold constants and promote integers that meet reals.
 *
 * <p>An expression that reads a {@link Register} or a {@link Buffer} sees its content at the
 * statement where the expression is used. Truth values are the integers 0 and 1.
 */
public abstract sealed class Expr permits Constant, Index, Register, Load, Apply, Sum {
  private final boolean integer;
  private final boolean fixed;

  Expr(boolean integer, boolean fixed) {
    this.integer = integer;
    this.fixed = fixed;
  }

  /** An integer constant. */
  public static Expr of(int value) {
    return new Constant(value, true);
  }

  /** A real constant. */
  public static Expr of(double value) {
    return new Constant(value, false);
  }

  /** Both branches are evaluated, so neither may index out of range; only one gets a gradient. */
  public static Expr select(Expr condition, Expr then, Expr otherwise) {
    return Op.SELECT.of(condition, then, otherwise);
  }

  public final boolean isInteger() {
    return integer;
  }

  /** Whether this reads nothing but constants, data and loop indices. */
  public final boolean isStatic() {
    return fixed;
  }

  /** Whether this is a constant with the given value. */
  public final boolean is(double value) {
    return this instanceof Constant constant && constant.value() == value;
  }

  /** The value of an integer known at compile time, or {@code otherwise}. */
  public final int intOr(int otherwise) {
    return this instanceof Constant constant ? (int) constant.value() : otherwise;
  }

  /** What is known of the value at compile time. */
  public Range range() {
    return integer ? Range.ANY_INTEGER : Range.UNKNOWN;
  }

  /** The expressions directly below this one. */
  public List<Expr> operands() {
    return List.of();
  }

  /** This expression over other operands, folded anew. */
  public Expr with(List<Expr> operands) {
    return this;
  }

  public final Expr plus(Expr other) {
    return Op.ADD.of(this, other);
  }

  public final Expr plus(int other) {
    return plus(of(other));
  }

  public final Expr plus(double other) {
    return plus(of(other));
  }

  public final Expr minus(Expr other) {
    return Op.SUBTRACT.of(this, other);
  }

  public final Expr minus(int other) {
    return minus(of(other));
  }

  public final Expr minus(double other) {
    return minus(of(other));
  }

  public final Expr times(Expr other) {
    return Op.MULTIPLY.of(this, other);
  }

  public final Expr times(int other) {
    return times(of(other));
  }

  public final Expr times(double other) {
    return times(of(other));
  }

  /** The product, except that it is 0 wherever this is 0: the y of {@code y log(rate)}. */
  public final Expr weighting(Expr other) {
    return Op.SCALE.of(this, other);
  }

  /** Real division, also of integers. */
  public final Expr over(Expr other) {
    return Op.DIVIDE.of(this, other);
  }

  public final Expr over(double other) {
    return over(of(other));
  }

  public final Expr negate() {
    return Op.NEGATE.of(this);
  }

  public final Expr inverse() {
    return of(1.0).over(this);
  }

  public final Expr oneMinus() {
    return of(1).minus(this);
  }

  public final Expr square() {
    return Op.SQUARE.of(this);
  }

  public final Expr sqrt() {
    return Op.SQRT.of(this);
  }

  public final Expr abs() {
    return Op.ABS.of(this);
  }

  public final Expr exp() {
    return Op.EXP.of(this);
  }

  public final Expr log() {
    return Op.LOG.of(this);
  }

  public final Expr log1p() {
    return Op.LOG1P.of(this);
  }

  public final Expr log1pExp() {
    return Op.LOG1P_EXP.of(this);
  }

  public final Expr invLogit() {
    return Op.INV_LOGIT.of(this);
  }

  public final Expr logGamma() {
    return Op.LOG_GAMMA.of(this);
  }

  /** This value, through which no derivative flows. */
  public final Expr detach() {
    return Op.DETACH.of(this);
  }

  public final Expr toReal() {
    return Op.TO_REAL.of(this);
  }

  public final Expr min(Expr other) {
    return Op.MIN.of(this, other);
  }

  public final Expr max(Expr other) {
    return Op.MAX.of(this, other);
  }

  public final Expr lt(Expr other) {
    return Op.LESS.of(this, other);
  }

  public final Expr le(Expr other) {
    return Op.LESS_OR_EQUAL.of(this, other);
  }

  public final Expr gt(Expr other) {
    return other.lt(this);
  }

  public final Expr ge(Expr other) {
    return other.le(this);
  }

  public final Expr eq(Expr other) {
    return Op.EQUAL.of(this, other);
  }

  public final Expr ne(Expr other) {
    return eq(other).not();
  }

  public final Expr and(Expr other) {
    return Op.AND.of(truth(), other.truth());
  }

  public final Expr or(Expr other) {
    return Op.OR.of(truth(), other.truth());
  }

  public final Expr not() {
    return eq(of(0));
  }

  /** 1 where this is not zero, and 0 where it is. */
  public final Expr truth() {
    return integer && range().within(0, 1) ? this : not().not();
  }

  public final Expr isFinite() {
    return integer ? of(1) : gt(of(Double.NEGATIVE_INFINITY)).and(lt(of(Double.POSITIVE_INFINITY)));
  }

  public final Expr isNumber() {
    return integer ? of(1) : ge(of(Double.NEGATIVE_INFINITY));
  }
}
