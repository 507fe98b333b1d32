package org.alea.math.linalg;

/**
 * The exponential of a matrix, by a Padé approximant with scaling and squaring, and its derivative
 * in a direction, by differentiating each step (Al-Mohy and Higham, 2009).
 *
 * <p>Small elements are accurate too. One that lies k steps from the diagonal in the matrix's graph
 * begins with the k-th power, however small the norm, so the longest path counts as more norm.
 */
public final class MatrixExponential {
  private static final int[] DEGREES = {3, 5, 7, 9, 13};

  /** The largest norm at which each degree gives the derivative to full precision. */
  private static final double[] REACH = {1.08e-2, 2.00e-1, 7.83e-1, 1.78, 4.74};

  private final Lu lu;
  private final Dual scaled;
  private final Dual square;
  private final Dual even;
  private final Dual odd;
  private Dual current;
  private Dual next;
  private final Balancing balancing = new Balancing();
  private double[] factors = {};
  private boolean withTangents;

  public MatrixExponential(Product product) {
    lu = new Lu(product);
    scaled = new Dual(product);
    square = new Dual(product);
    even = new Dual(product);
    odd = new Dual(product);
    current = new Dual(product);
    next = new Dual(product);
  }

  /** Returns exp(A), which holds until the next call. It is all NaN if A is not finite. */
  public Matrix of(Matrix a) {
    withTangents = false;
    return exponential(a, a).value;
  }

  /** Returns the derivative of exp(A + t E) at t = 0, which holds until the next call. */
  public Matrix derivative(Matrix a, Matrix direction) {
    withTangents = true;
    return exponential(a, direction).tangent;
  }

  private Dual exponential(Matrix a, Matrix direction) {
    int longestPath = withTangents ? 2 * a.rows() - 1 : a.rows() - 1;
    double norm = balancing.find(a) + longestPath;
    int choice = 0;
    while (choice + 1 < DEGREES.length && norm > REACH[choice]) {
      choice++;
    }
    boolean finite = Double.isFinite(norm);
    int squarings = finite ? Math.max(0, Math.getExponent(norm / REACH[choice]) + 1) : 0;
    double scale = finite ? Math.scalb(1.0, -squarings) : Double.NaN;
    scaled.value.scaled(scale, a);
    scaled.tangent.scaled(scale, direction);
    balancing.apply(scaled.value, 1);
    balancing.apply(scaled.tangent, 1);
    sumPowers(DEGREES[choice]);
    divide();
    for (int i = 0; i < squarings; i++) {
      multiplyBy(current);
    }
    balancing.apply(current.value, -1);
    balancing.apply(current.tangent, -1);
    return current;
  }

  /** Sets the even and the odd part of the approximant's numerator, the latter over A. */
  private void sumPowers(int degree) {
    int n = scaled.value.rows();
    even.diagonal(n, 1);
    odd.diagonal(n, 0.5);
    square.product(scaled, scaled);
    current.diagonal(n, 0).add(1, square);
    double coefficient = 0.5;
    for (int k = 2; k < degree; k += 2) {
      if (k > 2) {
        multiplyBy(square);
      }
      coefficient *= (degree - k + 1.0) / ((2 * degree - k + 1) * k);
      even.add(coefficient, current);
      coefficient *= (degree - k + 0.0) / ((2 * degree - k) * (k + 1));
      odd.add(coefficient, current);
    }
  }

  /** Solves (even - A odd) X = even + A odd. */
  private void divide() {
    int n = scaled.value.rows();
    next.product(scaled, odd);
    current.diagonal(n, 0).add(1, even).add(1, next);
    even.add(-1, next);
    factors = Rows.atLeast(factors, Lu.length(n));
    Lu.factor(even.value.values, 0, n, factors);
    lu.solve(factors, n, current.value.values, n);
    if (withTangents) {
      lu.solve(factors, n, current.tangent.subtractProduct(even.tangent, current.value).values, n);
    }
  }

  private void multiplyBy(Dual factor) {
    Dual result = next.product(current, factor);
    next = current;
    current = result;
  }

  /** A matrix and, where one is wanted, its derivative. */
  private final class Dual {
    final Matrix value;
    final Matrix tangent;

    Dual(Product product) {
      value = new Matrix(product);
      tangent = new Matrix(product);
    }

    Dual diagonal(int size, double element) {
      value.diagonal(size, element);
      tangent.zeros(size, size);
      return this;
    }

    Dual add(double factor, Dual other) {
      value.add(factor, other.value);
      if (withTangents) {
        tangent.add(factor, other.tangent);
      }
      return this;
    }

    Dual product(Dual a, Dual b) {
      value.product(a.value, b.value);
      if (withTangents) {
        tangent.product(a.tangent, b.value).addProduct(a.value, b.tangent);
      }
      return this;
    }
  }
}
