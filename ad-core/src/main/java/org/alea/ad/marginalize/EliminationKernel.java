package org.alea.ad.marginalize;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.special.Elementary;

/**
 * From the terms' tables to the log total of each set of integers. A second output, if there is
 * one, gets a joint draw of all elements, each counted from 0. A NaN in a table has no mass.
 */
final class EliminationKernel implements Kernel {
  private final EliminationPlan plan;
  private final ScaledSums scaled;
  private final double[] tables;

  /**
   * For each step and each joint value of its others, the probability of each of its own values.
   */
  private final double[] shares;

  EliminationKernel(EliminationPlan plan) {
    this.plan = plan;
    scaled = new ScaledSums(plan);
    tables = new double[plan.length];
    shares =
        new double[Arrays.stream(plan.steps).mapToInt(step -> step.size() * step.results()).sum()];
  }

  @Override
  public void forward(Operands operands) {
    double[] totals = operands.output(0).values();
    if (!scaled.sum(operands.input(0), operands.machine().columns(), shares, totals)) {
      sumLogarithms(operands.input(0), totals);
    }
    if (operands.outputCount() > 1) {
      draw(operands.machine().random(), operands.output(1).ints());
    }
  }

  private void sumLogarithms(Operand given, double[] totals) {
    System.arraycopy(given.values(), given.offset(), tables, 0, plan.given);
    int[] sources = plan.sources;
    int source = 0;
    int share = 0;
    for (EliminationPlan.Step step : plan.steps) {
      for (int joint = 0; joint < step.results(); joint++, share += step.size()) {
        for (int value = 0; value < step.size(); value++) {
          double sum = 0;
          for (int input = 0; input < step.inputs(); input++) {
            sum += tables[sources[source++]];
          }
          shares[share + value] = Double.isNaN(sum) ? Double.NEGATIVE_INFINITY : sum;
        }
        tables[step.result() + joint] = normalize(share, share + step.size());
      }
    }
    for (int i = 0; i < plan.totals.length; i++) {
      totals[i] = tables[plan.totals[i]];
    }
  }

  /** Turns logarithms into probabilities, and gives the log of their total. */
  private double normalize(int from, int until) {
    double largest = shares[from];
    for (int i = from + 1; i < until; i++) {
      largest = shares[i] > largest ? shares[i] : largest;
    }
    if (largest == Double.NEGATIVE_INFINITY) {
      Arrays.fill(shares, from, until, 0);
      return largest;
    }
    double total = 0;
    for (int i = from; i < until; i++) {
      shares[i] = shares[i] == largest ? 1 : Elementary.exp(shares[i] - largest);
      total += shares[i];
    }
    double scale = 1 / total;
    for (int i = from; i < until; i++) {
      shares[i] *= scale;
    }
    return total == 1 ? largest : largest + Elementary.log(total);
  }

  private void draw(RandomGenerator random, int[] drawn) {
    int end = shares.length;
    for (int s = plan.steps.length - 1; s >= 0; s--) {
      EliminationPlan.Step step = plan.steps[s];
      end -= step.size() * step.results();
      if (step.element() < drawn.length) {
        int first = end + step.size() * plan.place(step.others(), element -> drawn[element]);
        double left = random.nextDouble();
        drawn[step.element()] = 0;
        for (int value = 0; value < step.size() && left >= 0; left -= shares[first + value++]) {
          drawn[step.element()] = shares[first + value] > 0 ? value : drawn[step.element()];
        }
      }
    }
  }

  /** No loop calls it, so the shares are still those of the forward call. */
  @Override
  public void reverse(Operands operands) {
    double[] adjoints = tables;
    Arrays.fill(adjoints, 0);
    for (int i = 0; i < plan.totals.length; i++) {
      adjoints[plan.totals[i]] = operands.output(0).adjoints()[i];
    }
    int[] sources = plan.sources;
    int source = sources.length;
    int share = shares.length;
    for (int s = plan.steps.length - 1; s >= 0; s--) {
      EliminationPlan.Step step = plan.steps[s];
      for (int joint = step.results() - 1; joint >= 0; joint--) {
        double adjoint = adjoints[step.result() + joint];
        for (int value = 0; value < step.size(); value++) {
          double own = adjoint * shares[--share];
          int left = step.inputs();
          if (left >= 2) {
            adjoints[sources[--source]] += own;
            adjoints[sources[--source]] += own;
            left -= 2;
          }
          if (left >= 1) {
            adjoints[sources[--source]] += own;
          }
          for (; left > 1; left--) {
            adjoints[sources[--source]] += own;
          }
        }
      }
    }
    Operand given = operands.input(0);
    for (int i = 0; i < plan.given; i++) {
      given.adjoints()[given.adjointOffset() + i] += adjoints[i];
    }
  }

  @Override
  public boolean needsValues() {
    return false;
  }
}
