package org.alea.dsl;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;

/** A sequence of reals, indexed from 0. Arithmetic goes element by element. */
public final class Vector extends Reals {
  Vector(Node node) {
    super(node);
  }

  /** Constants, which are copied. */
  public static Vector of(double... values) {
    return wrap("values", values.clone());
  }

  /** These elements. */
  public static Vector of(List<Real> elements) {
    Node.Rule rule =
        (to, x) -> {
          Tensor result = to.code.allocate("", Type.VECTOR, List.of(Expr.of(x.size())));
          for (int i = 0; i < x.size(); i++) {
            to.code.set(result, x.get(i).scalar(), Expr.of(i));
          }
          return result;
        };
    return new Vector(Node.of(rule, elements.toArray(new Value[0])));
  }

  static Vector wrap(String name, double[] values) {
    List<Expr> dims = List.of(Expr.of(values.length));
    return new Vector(
        Node.constant(Tensor.stored(Type.VECTOR, dims, Buffer.of(name, values), Expr.of(0))));
  }

  /** An element for each index from 0, as one loop. The lambda runs once, now. */
  public static Vector tabulate(Int size, Function<Int, Real> element) {
    return new Vector(Containers.fill(Type.VECTOR, Body.indexed(element), size));
  }

  public static Vector tabulate(int size, Function<Int, Real> element) {
    return tabulate(Int.of(size), element);
  }

  /**
   * A recursion, as one loop. The lambda runs once, now.
   *
   * @param next gives an element from the one before it and its own index, which starts at 1
   */
  public static Vector recurrence(Int size, Real first, BiFunction<Real, Int, Real> next) {
    Body body =
        Body.trace(
            v -> List.of(next.apply(new Real(v.get(0)), new Int(v.get(1))).node), Node.VARIES, 0);
    return new Vector(Containers.recur(size, first, body));
  }

  public Int size() {
    return Int.size(this, 0);
  }

  public Real get(Int index) {
    return new Real(Containers.part(this, index));
  }

  public Real get(int index) {
    return get(Int.of(index));
  }

  /** The element at each of the indices: the effect of each row's group. */
  public Vector get(IntArray indices) {
    return new Vector(Containers.gather(this, indices));
  }

  /** The elements from one index up to, and not including, another. */
  public Vector slice(Int from, Int until) {
    return new Vector(Containers.segment(this, from, until));
  }

  public Vector slice(int from, int until) {
    return slice(Int.of(from), Int.of(until));
  }

  /** A function of each element. The lambda runs once, now. */
  public Vector map(UnaryOperator<Real> function) {
    return tabulate(size(), i -> function.apply(get(i)));
  }

  public Vector plus(Vector other) {
    return Library.vector("add", this, other);
  }

  public Vector plus(Real other) {
    return Library.vector("add", this, other);
  }

  public Vector plus(double other) {
    return plus(Real.of(other));
  }

  public Vector minus(Vector other) {
    return Library.vector("subtract", this, other);
  }

  public Vector minus(Real other) {
    return Library.vector("subtract", this, other);
  }

  public Vector minus(double other) {
    return minus(Real.of(other));
  }

  public Vector times(Vector other) {
    return Library.vector("elt_multiply", this, other);
  }

  public Vector times(Real other) {
    return Library.vector("multiply", this, other);
  }

  public Vector times(double other) {
    return times(Real.of(other));
  }

  public Vector over(Vector other) {
    return Library.vector("elt_divide", this, other);
  }

  public Vector over(Real other) {
    return Library.vector("divide", this, other);
  }

  public Vector over(double other) {
    return over(Real.of(other));
  }

  public Vector negate() {
    return Library.vector("minus", this);
  }

  public Vector square() {
    return Library.vector("square", this);
  }

  public Vector sqrt() {
    return Library.vector("sqrt", this);
  }

  public Vector exp() {
    return Library.vector("exp", this);
  }

  /** The natural logarithm. */
  public Vector log() {
    return Library.vector("log", this);
  }

  /** 1 / (1 + exp(-x)). */
  public Vector invLogit() {
    return Library.vector("inv_logit", this);
  }

  /** exp(x) over its sum. */
  public Vector softmax() {
    return Library.vector("softmax", this);
  }

  public Real sum() {
    return Library.real("sum", this);
  }

  public Real mean() {
    return Library.real("mean", this);
  }

  /** The logarithm of the sum of exp(x), without overflow. */
  public Real logSumExp() {
    return Library.real("log_sum_exp", this);
  }

  public Real dot(Vector other) {
    return Library.real("dot_product", this, other);
  }
}
