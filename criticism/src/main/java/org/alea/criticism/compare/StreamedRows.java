package org.alea.criticism.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.api.SmoothedWeights;
import org.alea.api.Views;
import org.alea.diagnostics.LeftOut;
import org.alea.host.summary.StoredFit;
import org.alea.work.Workers;

/**
 * Leave-one-out estimates from one pass over the draws. Of each row it holds only the draws that
 * fit it worst, since only their weights are smoothed, and sums of the others.
 */
final class StreamedRows {
  private static final int NUMBERS_HELD = 50_000_000;
  private static final int DRAWS_AT_ONCE = 8;
  private static final int ROWS_OF_A_JOB = 2048;

  private final int draws;
  private final int held;
  private final int first;

  /** For each row a heap of its lowest log likelihoods, with the highest of them first. */
  private final double[][] lowest;

  /** For each row, its highest log likelihood so far, and the sum of likelihoods over that. */
  private final double[] highest;

  private final double[] likelihoods;

  /** For each row, the sum of the ratios outside its heap, over that of the heap's first. */
  private final double[] ratios;

  private StreamedRows(int draws, int held, int first, int rows) {
    this.draws = draws;
    this.held = held;
    this.first = first;
    lowest = new double[rows][held];
    Arrays.stream(lowest).forEach(heap -> Arrays.fill(heap, Double.POSITIVE_INFINITY));
    highest = new double[rows];
    Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    likelihoods = new double[rows];
    ratios = new double[rows];
  }

  /** The estimate of each row. One that is not finite in some draw is NaN. */
  static LeftOut[] of(StoredFit fit, Views.Pointwise view, double efficiency) {
    List<double[]> points = fit.points();
    int held = SmoothedWeights.tailLength(points.size(), efficiency) + 1;
    int block = NUMBERS_HELD / held;
    LeftOut[] estimates = new LeftOut[view.rows()];
    List<Views.Pointwise.RowEvaluator> evaluators =
        Stream.generate(view::open).limit(Math.min(fit.threads(), DRAWS_AT_ONCE)).toList();
    double[][] batch = new double[DRAWS_AT_ONCE][view.rows()];
    for (int first = 0; first < view.rows(); first += block) {
      StreamedRows part =
          new StreamedRows(points.size(), held, first, Math.min(block, view.rows() - first));
      for (int from = 0; from < points.size(); from += DRAWS_AT_ONCE) {
        List<double[]> some = points.subList(from, Math.min(points.size(), from + DRAWS_AT_ONCE));
        evaluate(evaluators, some, batch);
        part.forEachRow(fit.threads(), row -> part.add(row, batch, some.size()));
        fit.session()
            .console()
            .progress(
                "leaving out",
                (long) first / block * points.size() + from,
                (long) Math.ceilDiv(view.rows(), block) * points.size());
      }
      part.forEachRow(
          fit.threads(),
          row -> {
            fit.session().cancellation().check();
            estimates[part.first + row] = part.estimate(row, efficiency);
          });
    }
    evaluators.forEach(Views.Pointwise.RowEvaluator::close);
    fit.session().console().progressEnded();
    return estimates;
  }

  private static void evaluate(
      List<Views.Pointwise.RowEvaluator> evaluators, List<double[]> points, double[][] rows) {
    int parts = rows[0].length < ROWS_OF_A_JOB ? 1 : evaluators.size();
    inParallel(
        parts,
        parts,
        part -> {
          for (int i = part; i < points.size(); i += parts) {
            if (!evaluators.get(part).logLikelihoods(points.get(i), rows[i])) {
              Arrays.fill(rows[i], Double.NaN);
            }
          }
        });
  }

  private static void inParallel(int jobs, int threads, IntConsumer job) {
    if (jobs == 1) {
      job.accept(0);
    } else {
      Workers.run(jobs, threads, job);
    }
  }

  private void forEachRow(int threads, IntConsumer work) {
    inParallel(
        Math.ceilDiv(ratios.length, ROWS_OF_A_JOB),
        threads,
        job ->
            IntStream.range(job * ROWS_OF_A_JOB, Math.min(ratios.length, (job + 1) * ROWS_OF_A_JOB))
                .forEach(work));
  }

  private void add(int row, double[][] batch, int count) {
    double[] heap = lowest[row];
    for (int i = 0; i < count; i++) {
      double value = Double.isFinite(batch[i][first + row]) ? batch[i][first + row] : Double.NaN;
      if (value > highest[row]) {
        likelihoods[row] *= Math.exp(highest[row] - value);
        highest[row] = value;
      }
      likelihoods[row] += Math.exp(value - highest[row]);
      double top = heap[0];
      if (value < top) {
        replaceTop(heap, value);
        ratios[row] =
            top == Double.POSITIVE_INFINITY ? 0 : (ratios[row] + 1) * Math.exp(heap[0] - top);
      } else {
        ratios[row] += Math.exp(top - value);
      }
    }
  }

  private void replaceTop(double[] heap, double value) {
    int at = 0;
    for (int child = 1; child < held; at = child, child = 2 * at + 1) {
      child += child + 1 < held && heap[child + 1] > heap[child] ? 1 : 0;
      if (heap[child] <= value) {
        break;
      }
      heap[at] = heap[child];
    }
    heap[at] = value;
  }

  /** The draws outside the heap count only by their mean ratio, so that stands in for each. */
  private LeftOut estimate(int row, double efficiency) {
    double fitted = highest[row] + Math.log(likelihoods[row] / draws);
    if (Double.isNaN(fitted)) {
      return new LeftOut(Double.NaN, Double.NaN, Double.NaN);
    }
    double[] values = Arrays.copyOf(lowest[row], draws);
    Arrays.fill(
        values,
        held,
        draws,
        lowest[row][0] - Math.log(Math.max(Double.MIN_NORMAL, ratios[row] / (draws - held))));
    LeftOut smoothed = LeftOut.of(values, efficiency);
    return new LeftOut(smoothed.elpd(), fitted - smoothed.elpd(), smoothed.paretoK());
  }
}
