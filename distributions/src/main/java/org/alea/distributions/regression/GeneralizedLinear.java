package org.alea.distributions.regression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;
import org.alea.distributions.definition.Batch;
import org.alea.distributions.definition.Catalog;
import org.alea.distributions.definition.Density;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.VectorizedCall;

/** Univariate distributions, one of whose parameters is the linear predictor alpha + x beta. */
public final class GeneralizedLinear {
  private static final String COEFFICIENTS = ", real|vector, vector";

  private GeneralizedLinear() {}

  public static void define(Definitions definitions) {
    String[] ofCounts = {"ints, matrix" + COEFFICIENTS, "array[] int, row_vector" + COEFFICIENTS};
    Density.define(definitions, "bernoulli_logit_glm_lpmf", of("bernoulli_logit", 1), ofCounts);
    Density.define(definitions, "poisson_log_glm_lpmf", of("poisson_log", 1), ofCounts);
    Density.define(
        definitions,
        "neg_binomial_2_log_glm_lpmf",
        of("neg_binomial_2_log", 1),
        ofCounts[0] + ", real",
        ofCounts[1] + ", real");
    Density.define(
        definitions,
        "binomial_logit_glm_lpmf",
        of("binomial_logit", 2),
        "ints, " + ofCounts[0],
        "array[] int, " + ofCounts[1]);
    Density.define(
        definitions,
        "normal_id_glm_lpdf",
        of("normal", 1),
        "real|vector, matrix" + COEFFICIENTS + ", real|vector",
        "vector, row_vector" + COEFFICIENTS + ", real|vector");
    definitions.add(
        "bernoulli_logit_glm_rng",
        "array[] int(matrix|row_vector, vector, vector)",
        call -> delegate(call, "bernoulli_logit", Form.GENERATOR, 0));
  }

  /** The product x beta: a real for one row of predictors, and otherwise a lazy vector. */
  static Tensor product(Call call, Tensor x, Tensor beta) {
    Checks.of(call)
        .sameSize(
            "the number of predictors", Matrices.columns(x), "that of coefficients", beta.dim(0));
    return Products.multiply(call.code(), x, beta);
  }

  private static Density.Body of(String distribution, int position) {
    return density -> delegate(density.call(), distribution, density.form(), position).scalar();
  }

  /** Calls a distribution with the predictor in place of x, alpha and beta, from a position on. */
  private static Tensor delegate(Call call, String distribution, Form form, int position) {
    Batch batch = new Batch(call);
    var slopes = batch.add(product(call, call.tensor(position), call.tensor(position + 2)), 0);
    var intercepts = batch.add(call.tensor(position + 1), 0);
    UnaryOperator<Expr> predictor =
        i -> intercepts.apply(i).scalar().plus(slopes.apply(i).scalar());
    boolean shared = call.tensor(position).rank() == 1 && call.tensor(position + 1).rank() == 0;

    List<Value> arguments = new ArrayList<>(call.arguments());
    arguments.subList(position, position + 3).clear();
    arguments.add(
        position,
        shared
            ? Tensor.of(predictor.apply(Expr.of(0)))
            : Matrices.vector(batch.count(), predictor));
    Call inner = new Call(call.code(), call.name(), arguments, call.result());
    VectorizedCall plain = new VectorizedCall(Catalog.get(distribution), form, inner);
    return form == Form.GENERATOR
        ? plain.write()
        : Tensor.of(call.code().innerFactor(distribution, arguments, () -> plain.write().scalar()));
  }
}
