package org.alea.distributions.definition;

import java.util.Arrays;
import java.util.function.Supplier;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Terms;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.ir.Expr;

/** One call of a log density whose arguments are containers, while its code is written. */
public final class Density {
  private final Call call;
  private final boolean normalized;

  /** Writes the code of a log density, and returns its value. */
  @FunctionalInterface
  public interface Body {
    Expr write(Density density);
  }

  private Density(Call call, boolean normalized) {
    this.call = call;
    this.normalized = normalized;
  }

  /**
   * Defines a log density and its unnormalized twin.
   *
   * @param name ends in {@code _lpdf} or {@code _lpmf}
   * @param signatures the argument types of each overload
   */
  public static void define(Definitions definitions, String name, Body body, String... signatures) {
    String unnormalized = name.replace("_lpdf", "_lupdf").replace("_lpmf", "_lupmf");
    for (String arguments : signatures) {
      Signature signature = Signature.of("real(" + arguments + ")");
      definitions.add(name, signature, call -> Tensor.of(body.write(new Density(call, true))));
      definitions.add(
          unnormalized, signature, call -> Tensor.of(body.write(new Density(call, false))));
    }
  }

  public Call call() {
    return call;
  }

  public Code code() {
    return call.code();
  }

  public Checks checks() {
    return Checks.of(call);
  }

  /** The form of a univariate distribution that keeps the same constants as this call. */
  public Form form() {
    return normalized ? Form.LOG_DENSITY : Form.UNNORMALIZED_LOG_DENSITY;
  }

  /** A term, less the summands that depend on data alone if this call drops them. */
  public Expr term(Expr term) {
    return normalized ? term : Terms.withoutConstants(term);
  }

  /** A summand that takes loops to compute, or 0 if this call drops it for reading only data. */
  public Expr summand(Supplier<Expr> summand, Tensor... reads) {
    boolean dropped = !normalized && Arrays.stream(reads).allMatch(Tensor::isStatic);
    return dropped ? Expr.of(0.0) : summand.get();
  }
}
