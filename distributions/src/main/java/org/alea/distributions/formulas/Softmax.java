package org.alea.distributions.formulas;

import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;

/**
 * Probabilities by their log odds, of which any but one may be minus infinity. The largest are
 * summed apart from the rest, so that a nearly certain class keeps the digits of its tiny log
 * probability, and of that one's gradient.
 */
public final class Softmax {
  private final Tensor logOdds;
  private final Expr largest;
  private final Expr leaders;
  private final Expr logLeaders;
  private final Expr logRest;

  private Softmax(Code code, Tensor logOdds) {
    this.logOdds = logOdds;
    Expr classes = logOdds.dim(0);
    largest = Reductions.shift(code, logOdds);
    leaders = code.sum(classes, k -> Expr.select(leads(k), lag(k).exp(), Expr.of(0)));
    Expr rest = code.sum(classes, k -> Expr.select(leads(k), Expr.of(0), lag(k).exp()));
    logLeaders = code.let(leaders.log());
    logRest = code.let(rest.over(leaders).log1p());
  }

  /** Checks a vector of log odds, and sums it. */
  public static Softmax of(Checks checks, Tensor vector) {
    Code code = checks.code();
    String what = "the vector of log odds";
    checks.notEmpty(what, vector);
    Tensor logOdds = code.store(vector);
    Softmax softmax = new Softmax(code, logOdds);
    code.check(
        Stmt.Severity.REJECT,
        softmax.logRest.isFinite().and(softmax.logLeaders.isFinite()),
        checks.subject(what) + " must hold a finite number, and neither nan nor +inf");
    return softmax;
  }

  /** For a zero-based class. */
  public Expr logProbability(Expr k) {
    Expr alone = leads(k).and(leaders.eq(Expr.of(1)));
    return Expr.select(alone, Expr.of(0), lag(k).minus(logLeaders)).minus(logRest);
  }

  /** The probabilities times a common factor, as a lazy vector. */
  public Tensor weights() {
    return Matrices.vector(logOdds.dim(0), k -> lag(k).exp());
  }

  private Expr leads(Expr k) {
    return logOdds.at(k).eq(largest);
  }

  private Expr lag(Expr k) {
    return logOdds.at(k).minus(largest);
  }
}
