package org.alea.dsl;

import java.util.List;
import java.util.function.Function;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;

/** A real number. */
public final class Real extends Reals {
  Real(Node node) {
    super(node);
  }

  /** A constant. */
  public static Real of(double value) {
    return new Real(Node.constant(Tensor.of(Expr.of(value))));
  }

  /** The sum of a term for each index from 0, as one loop. The lambda runs once, now. */
  public static Real sum(Int count, Function<Int, Real> term) {
    Body body = Body.indexed(term);
    Node.Rule rule = (to, x) -> Tensor.of(to.code.sum(to.size(x.get(0)), i -> to.run(body, i)));
    return new Real(new Node(List.of(count.node), List.of(body), 0, rule));
  }

  public static Real sum(int count, Function<Int, Real> term) {
    return sum(Int.of(count), term);
  }

  public Real plus(Real other) {
    return Library.real("add", this, other);
  }

  public Real plus(double other) {
    return plus(of(other));
  }

  public Real minus(Real other) {
    return Library.real("subtract", this, other);
  }

  public Real minus(double other) {
    return minus(of(other));
  }

  public Real times(Real other) {
    return Library.real("multiply", this, other);
  }

  public Real times(double other) {
    return times(of(other));
  }

  public Real over(Real other) {
    return Library.real("divide", this, other);
  }

  public Real over(double other) {
    return over(of(other));
  }

  public Real pow(Real other) {
    return Library.real("pow", this, other);
  }

  public Real pow(double other) {
    return pow(of(other));
  }

  public Real negate() {
    return Library.real("minus", this);
  }

  public Real square() {
    return Library.real("square", this);
  }

  public Real sqrt() {
    return Library.real("sqrt", this);
  }

  public Real exp() {
    return Library.real("exp", this);
  }

  /** The natural logarithm. */
  public Real log() {
    return Library.real("log", this);
  }

  /** 1 / (1 + exp(-x)). */
  public Real invLogit() {
    return Library.real("inv_logit", this);
  }

  public Real abs() {
    return Library.real("abs", this);
  }

  /** log(1 + x), exact near 0. */
  public Real log1p() {
    return Library.real("log1p", this);
  }

  /** log(1 + exp(x)), without overflow. */
  public Real log1pExp() {
    return Library.real("log1p_exp", this);
  }

  /** The logarithm of the gamma function. */
  public Real logGamma() {
    return Library.real("lgamma", this);
  }

  public Real sin() {
    return Library.real("sin", this);
  }

  public Real cos() {
    return Library.real("cos", this);
  }

  public Real tanh() {
    return Library.real("tanh", this);
  }

  public Condition lessThan(Real other) {
    return Condition.of(Expr::lt, this, other);
  }

  public Condition lessThan(double other) {
    return lessThan(of(other));
  }

  public Condition greaterThan(Real other) {
    return Condition.of(Expr::gt, this, other);
  }

  public Condition greaterThan(double other) {
    return greaterThan(of(other));
  }

  public Condition atMost(Real other) {
    return Condition.of(Expr::le, this, other);
  }

  public Condition atMost(double other) {
    return atMost(of(other));
  }

  public Condition atLeast(Real other) {
    return Condition.of(Expr::ge, this, other);
  }

  public Condition atLeast(double other) {
    return atLeast(of(other));
  }
}
