package org.alea.math.probability;

import static org.alea.math.special.Elementary.exp;
import static org.alea.math.special.Elementary.log;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.math.linalg.Rows;
import org.alea.math.random.Variates;
import org.alea.math.special.Elementary;

/**
 * Inference in a hidden Markov model: {@link #load}, then {@link #filter}, then either of the rest.
 * Messages are kept as logarithms, so that a state may become as unlikely as it likes and recover;
 * a step through the transitions leaves the log scale only where nothing underflows. An instance
 * holds scratch memory for one thread.
 */
public final class ForwardBackward {
  private static final double TINY = 1e-200;
  private static final double IMPOSSIBLE = Double.NEGATIVE_INFINITY;

  private int states;
  private int times;
  private boolean possible;
  private double[] transitions = {};

  // Each has a row of states for each time, and logarithms whose largest forward one is 0.
  private double[] emitted = {};
  private double[] forward = {};

  /** The exponentials of {@link #forward}. */
  private double[] weights = {};

  private double[] backward = {};
  private double[] ahead = {};
  private double[] aheadWeights = {};
  private double[] partials = {};

  /** Takes the sizes, and the row-major probabilities of going from each state to each. */
  public void load(int stateCount, int timeCount, double[] matrix, int at) {
    states = stateCount;
    times = timeCount;
    transitions = Rows.atLeast(transitions, states * states);
    System.arraycopy(matrix, at, transitions, 0, states * states);
    emitted = Rows.atLeast(emitted, states * times);
    forward = Rows.atLeast(forward, states * times);
    weights = Rows.atLeast(weights, states * times);
    backward = Rows.atLeast(backward, states);
    ahead = Rows.atLeast(ahead, states);
    aheadWeights = Rows.atLeast(aheadWeights, states);
  }

  /**
   * Returns the log density of all the observations.
   *
   * @param logDensities has a row of times for each state
   */
  public double filter(double[] logDensities, int at, double[] initial, int initialAt) {
    Rows.transpose(logDensities, at, states, times, emitted);
    possible = false;
    double total = 0;
    for (int t = 0; t < times; t++) {
      int row = t * states;
      for (int k = 0; k < states; k++) {
        double prior =
            t == 0 ? log(initial[initialAt + k]) : mix(forward, weights, row - states, k, states);
        forward[row + k] = prior + emitted[row + k];
      }
      double largest = rescale(forward, weights, row);
      total += largest;
      if (!Double.isFinite(largest)) {
        return total;
      }
      for (int k = 0; k < states; k++) {
        emitted[row + k] -= largest;
      }
    }
    possible = times > 0;
    return possible ? total + logFinalWeight() : 0;
  }

  /**
   * Returns the derivatives of {@link #filter} by the log densities, which are also the posterior
   * probabilities of the states, then by the transitions, and then by the initial probabilities.
   */
  public double[] smooth() {
    int byTransitions = states * times;
    int byInitial = byTransitions + states * states;
    partials = Rows.atLeast(partials, byInitial + states);
    Arrays.fill(partials, 0, byInitial + states, 0);
    if (!possible) {
      return partials;
    }
    Arrays.fill(backward, 0, states, -logFinalWeight());
    for (int t = times - 1; t >= 0; t--) {
      int row = t * states;
      for (int k = 0; k < states; k++) {
        partials[k * times + t] = exp(forward[row + k] + backward[k]);
        ahead[k] = emitted[row + k] + backward[k];
      }
      if (t > 0) {
        stepBack(row - states, byTransitions);
      }
    }
    for (int k = 0; k < states; k++) {
      partials[byInitial + k] = exp(ahead[k]);
    }
    return partials;
  }

  /** Writes one-based states drawn from their joint posterior, from the last to the first. */
  public void drawPath(RandomGenerator random, int[] path) {
    for (int t = times - 1; t >= 0; t--) {
      // The least of exponential times, each at the rate of its state's weight.
      double soonest = Double.POSITIVE_INFINITY;
      for (int k = 0; k < states; k++) {
        double onward = t == times - 1 ? 0 : log(transitions[k * states + path[t + 1] - 1]);
        double logTime = log(-log(Variates.uniform(random))) - forward[t * states + k] - onward;
        if (logTime < soonest) {
          soonest = logTime;
          path[t] = k + 1;
        }
      }
    }
  }

  private void stepBack(int row, int byTransitions) {
    double largest = rescale(ahead, aheadWeights, 0);
    double scale = exp(largest);
    for (int j = 0; j < states; j++) {
      for (int k = 0; k < states; k++) {
        partials[byTransitions + j * states + k] +=
            scale < 1e100
                ? weights[row + j] * scale * aheadWeights[k]
                : exp(forward[row + j] + largest + ahead[k]);
      }
      backward[j] = largest + mix(ahead, aheadWeights, 0, j * states, 1);
    }
  }

  /** Subtracts the largest of a row of logarithms, which it returns, and writes their weights. */
  private double rescale(double[] logs, double[] exponentials, int row) {
    double largest = IMPOSSIBLE;
    for (int k = row; k < row + states; k++) {
      largest = Math.max(largest, logs[k]);
    }
    for (int k = row; k < row + states; k++) {
      logs[k] -= largest;
      exponentials[k] = exp(logs[k]);
    }
    return largest;
  }

  /** The logarithm of a row's weights times a row or a column of the transitions. */
  private double mix(double[] logs, double[] exponentials, int row, int first, int stride) {
    double sum = 0;
    for (int k = 0; k < states; k++) {
      sum += exponentials[row + k] * transitions[first + k * stride];
    }
    if (sum > TINY) {
      return log(sum);
    }
    double logSum = IMPOSSIBLE;
    for (int k = 0; k < states; k++) {
      logSum = Elementary.logSumExp(logSum, logs[row + k] + log(transitions[first + k * stride]));
    }
    return logSum;
  }

  private double logFinalWeight() {
    double sum = 0;
    for (int k = 0; k < states; k++) {
      sum += weights[(times - 1) * states + k];
    }
    return log(sum);
  }
}
