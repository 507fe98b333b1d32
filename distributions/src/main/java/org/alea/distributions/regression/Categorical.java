package org.alea.distributions.regression;

import java.util.function.BinaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.distributions.definition.Batch;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Draws;
import org.alea.distributions.formulas.Softmax;

/** One of the classes 1 to K, by their probabilities or by their log odds. */
public final class Categorical {
  private Categorical() {}

  public static void define(Definitions definitions) {
    Density.define(definitions, "categorical_lpmf", Categorical::ofProbabilities, "ints, vector");
    Density.define(definitions, "categorical_logit_lpmf", Categorical::ofLogOdds, "ints, vector");
    Density.define(
        definitions,
        "categorical_logit_glm_lpmf",
        Categorical::ofPredictors,
        "ints, matrix|row_vector, vector, matrix");
    definitions.add("categorical_rng", "int(vector)", call -> draw(call, probabilities(call, 0)));
    definitions.add(
        "categorical_logit_rng",
        "int(vector)",
        call -> draw(call, Softmax.of(Checks.of(call), call.tensor(0)).weights()));
  }

  /** Rejects an outcome that is no class, and returns it zero-based and safe as an index. */
  static Expr classOf(Checks checks, Tensor outcome, Expr classes) {
    Expr y = checks.code().let(outcome.scalar());
    String message = checks.subject("the outcome") + " is {}, but must be between 1 and {}";
    checks.code().rejectUnless(y.ge(Expr.of(1)).and(y.le(classes)), message, y, classes);
    return y.min(classes).max(Expr.of(1)).minus(1);
  }

  private static Tensor probabilities(Call call, int position) {
    Tensor theta = call.stored(position);
    Checks.of(call).simplex("the vector of probabilities", theta);
    return theta;
  }

  private static Expr ofProbabilities(Density density) {
    Tensor theta = probabilities(density.call(), 1);
    Batch batch = new Batch(density.call());
    var y = batch.add(density.call().tensor(0), 0);
    return batch.sum(
        i -> density.term(theta.at(classOf(density.checks(), y.apply(i), theta.dim(0))).log()));
  }

  private static Expr ofLogOdds(Density density) {
    return sum(density, density.call().tensor(1));
  }

  private static Expr ofPredictors(Density density) {
    Call call = density.call();
    Checks checks = density.checks();
    Tensor x = call.stored(1);
    Tensor alpha = call.stored(2);
    Tensor beta = call.stored(3);
    checks.sameSize(
        "the number of predictors", Matrices.columns(x), "the rows of beta", beta.dim(0));
    Expr classes =
        checks.sameSize("the number of intercepts", alpha.dim(0), "that of classes", beta.dim(1));
    Tensor rows = Matrices.asMatrix(x);
    BinaryOperator<Expr> logOdds =
        (i, k) ->
            alpha.at(k).plus(call.code().sum(beta.dim(0), j -> rows.at(i, j).times(beta.at(j, k))));
    Tensor all = Matrices.matrix(rows.dim(0), classes, logOdds);
    return sum(density, x.rank() == 1 ? all.part(Expr.of(0)) : all);
  }

  /** The log probability of the outcomes, given log odds that they share or one row for each. */
  private static Expr sum(Density density, Tensor logOdds) {
    Checks checks = density.checks();
    Batch batch = new Batch(density.call());
    var y = batch.add(density.call().tensor(0), 0);
    var softmax = batch.derive(logOdds, row -> Softmax.of(checks, row));
    return batch.sum(
        i -> {
          Expr chosen = classOf(checks, y.apply(i), logOdds.dims().getLast());
          Softmax row = softmax.apply(i);
          return density.summand(() -> row.logProbability(chosen), logOdds);
        });
  }

  /** Counts the running sums of the weights that a uniform share of their total reaches. */
  private static Tensor draw(Call call, Tensor weights) {
    Code code = call.code();
    Expr total = code.sum(weights.dim(0), k -> weights.at(k));
    Expr goal = code.let(Draws.uniform(call).times(total));
    Register running = code.variable("", Expr.of(0.0));
    return Tensor.of(
        code.fold(
            weights.dim(0),
            Expr.of(1),
            (chosen, k) -> {
              code.assign(running, running.plus(weights.at(k)));
              return chosen.plus(running.lt(goal));
            }));
  }
}
