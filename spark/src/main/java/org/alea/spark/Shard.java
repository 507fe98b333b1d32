package org.alea.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.work.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** One partition's rows, as Spark caches them. Whichever executor holds them compiles them once. */
final class Shard implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * The log density of these rows alone.
   *
   * @param rejection why it is not finite, if that was asked
   * @param error a mistake in the program or the data, which no retry would mend
   */
  record Evaluation(double logDensity, double[] gradient, String rejection, String error)
      implements Serializable {}

  /** Chains may ask at once, so each task borrows an evaluator. */
  private record Compiled(Model model, Map<Boolean, Queue<Evaluator>> idle) {
    Evaluation evaluate(double[] position, boolean jacobian, boolean explain) {
      Queue<Evaluator> queue = idle.computeIfAbsent(jacobian, _ -> new ConcurrentLinkedQueue<>());
      Evaluator evaluator = Objects.requireNonNullElseGet(queue.poll(), () -> model.open(jacobian));
      double[] gradient = new double[position.length];
      double value = evaluator.logDensityGradient(position, gradient);
      boolean finite = Double.isFinite(value + Arrays.stream(gradient).sum());
      String rejection = explain && !finite ? evaluator.rejection(position) : "";
      queue.add(evaluator);
      return new Evaluation(value, gradient, rejection, "");
    }
  }

  private final ShardCompiler compiler;
  private final double[] rows;
  private transient @Nullable Compiled compiled;

  Shard(ShardCompiler compiler, double[] rows) {
    this.compiler = compiler;
    this.rows = rows;
  }

  Evaluation evaluate(double[] position, boolean jacobian, boolean explain) {
    try {
      // A thread of Alea's has the deep stack that compiling and recursion need.
      return BackgroundTask.start("shard", () -> compiled().evaluate(position, jacobian, explain))
          .join();
    } catch (InputException e) {
      return new Evaluation(Double.NaN, new double[0], "", String.valueOf(e.getMessage()));
    }
  }

  private synchronized Compiled compiled() {
    if (compiled == null) {
      compiled = new Compiled(compiler.compile(rows), new ConcurrentHashMap<>());
    }
    return compiled;
  }
}
