package org.alea.distributions.series;

import java.util.Arrays;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.ir.Expr;

/**
 * Stan's functions of a hidden Markov model. Each takes the log densities of the observations (a
 * row for each state, a column for each time), the transition matrix, and the initial
 * probabilities.
 */
public final class HiddenMarkov {
  private static final String ARGUMENTS = "(matrix, matrix, vector)";

  private HiddenMarkov() {}

  public static void define(Definitions definitions) {
    definitions.add(
        "hmm_marginal",
        "real" + ARGUMENTS,
        call -> start(call, HiddenMarkovKernel.Result.MARGINAL).run(Type.REAL));
    definitions.add(
        "hmm_hidden_state_prob",
        "matrix" + ARGUMENTS,
        call ->
            start(call, HiddenMarkovKernel.Result.PROBABILITIES)
                .run(Type.MATRIX, call.tensor(0).dim(0), call.tensor(0).dim(1)));
    definitions.add(
        "hmm_latent_rng",
        "array[] int" + ARGUMENTS,
        call ->
            start(call, HiddenMarkovKernel.Result.PATH)
                .impure()
                .run(call.denseResult(), call.tensor(0).dim(1)));
  }

  private static KernelCall start(Call call, HiddenMarkovKernel.Result result) {
    Checks checks = Checks.of(call);
    Tensor[] inputs = {call.stored(0), call.stored(1), call.stored(2)};
    Expr states = checks.square("the transition matrix", inputs[1]);
    checks.sameSize("the rows of log densities", inputs[0].dim(0), "the states", states);
    checks.sameSize("the initial probabilities", inputs[2].dim(0), "the states", states);
    checks.simplex("the vector of initial probabilities", inputs[2]);
    call.code()
        .loop(states, i -> checks.simplex("each row of the transition matrix", inputs[1].part(i)));
    if (result != HiddenMarkovKernel.Result.MARGINAL) {
      Arrays.setAll(inputs, i -> inputs[i].map(Expr::detach));
    }
    String name = call.name();
    return call.code()
        .call(name, () -> new HiddenMarkovKernel(name, result))
        .rejecting()
        .numbers(states, inputs[0].dim(1))
        .inputs(inputs);
  }
}
