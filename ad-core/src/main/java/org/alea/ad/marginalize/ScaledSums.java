package org.alea.ad.marginalize;

import java.util.Arrays;
import org.alea.ad.run.Operand;
import org.alea.math.simd.Columns;
import org.alea.math.special.Elementary;

/**
 * The sums of a plan in probabilities, with each table scaled to a largest element of 1. That takes
 * no logarithm in a step, and is exact as long as nothing comes near underflow.
 */
final class ScaledSums {
  /** No factor may be smaller, unless it is 0, so that a product of three keeps its digits. */
  private static final double SMALL = 1e-100;

  private static final double LOG_SMALL = -230;

  private final EliminationPlan plan;
  private final double[] tables;

  /** For each set, a factor of its total that is not yet in the logarithm. */
  private final double[] scales;

  ScaledSums(EliminationPlan plan) {
    this.plan = plan;
    tables = new double[plan.length + Columns.PADDING];
    scales = new double[plan.totals.length + Columns.PADDING];
  }

  /** Writes the shares and each set's log total, or gives up and says so. */
  boolean sum(Operand logs, Columns kernels, double[] shares, double[] totals) {
    Arrays.fill(totals, 0, plan.totals.length, 0);
    Arrays.fill(scales, 1);
    System.arraycopy(logs.values(), logs.offset(), tables, 0, plan.given);
    for (int t = 0, from = 0; t < plan.tableEnds.length; from = plan.tableEnds[t++]) {
      totals[plan.tableSets[t]] += shift(from, plan.tableEnds[t]);
    }
    kernels.exp(tables, tables, plan.given);
    int source = 0;
    int share = 0;
    for (EliminationPlan.Step step : plan.steps) {
      int set = plan.set(step.element());
      double scale = take(step, source, shares, share);
      if (scale > SMALL && scales[set] > SMALL && scales[set] < 1 / SMALL) {
        scales[set] *= scale;
      } else {
        totals[set] += Elementary.log(scales[set]) + Elementary.log(scale);
        scales[set] = 1;
      }
      source += step.results() * step.size() * step.inputs();
      share += step.results() * step.size();
    }
    kernels.log(scales, scales, plan.totals.length);
    double all = 0;
    for (int set = 0; set < plan.totals.length; set++) {
      totals[set] += scales[set];
      all += totals[set];
    }
    return Double.isFinite(all);
  }

  /** Takes the largest logarithm off a table's, and gives it; or NaN. */
  private double shift(int from, int until) {
    double largest = Double.NEGATIVE_INFINITY;
    for (int i = from; i < until; i++) {
      largest = tables[i] > largest ? tables[i] : largest;
    }
    for (int i = from; i < until; i++) {
      tables[i] -= largest;
      if (!(tables[i] > LOG_SMALL || tables[i] == Double.NEGATIVE_INFINITY)) {
        return Double.NaN;
      }
    }
    return largest;
  }

  /** Takes one step, and gives what its result was divided by; or NaN. */
  private double take(EliminationPlan.Step step, int firstSource, double[] shares, int firstShare) {
    int[] sources = plan.sources;
    int source = firstSource;
    int size = step.size();
    int inputs = step.inputs();
    double largest = 0;
    for (int joint = 0, share = firstShare; joint < step.results(); joint++, share += size) {
      double total = 0;
      for (int value = 0; value < size; value++, source += inputs) {
        // Most steps have three inputs or fewer, for which a loop costs more than its body.
        double product = inputs > 0 ? tables[sources[source]] : 1;
        product *= inputs > 1 ? tables[sources[source + 1]] : 1;
        product *= inputs > 2 ? tables[sources[source + 2]] : 1;
        for (int input = 3; input < inputs; input++) {
          if (product < SMALL * SMALL && product > 0) {
            return Double.NaN;
          }
          product *= tables[sources[source + input]];
        }
        shares[share + value] = product;
        total += product;
      }
      double inverse = total > 0 ? 1 / total : 0;
      for (int value = 0; value < size; value++) {
        shares[share + value] *= inverse;
      }
      tables[step.result() + joint] = total;
      largest = total > largest ? total : largest;
    }
    double inverse = 1 / largest;
    for (int i = step.result(); i < step.result() + step.results(); i++) {
      tables[i] *= inverse;
      if (tables[i] < SMALL && tables[i] > 0) {
        return Double.NaN;
      }
    }
    return largest;
  }
}
