package org.alea.host.objective;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.Evaluator;
import org.alea.host.run.Run;

/** Turns unconstrained points into rows of a CSV file, and notes where the outputs fail. */
public final class OutputRows {
  private final Run run;
  private final Evaluator evaluator;
  private final List<String> header;
  private final double[] outputs;
  private final double[] row;
  private long failures;
  private String reason = "";

  /** Rows that begin with these columns of the method's own. */
  public OutputRows(Run run, Evaluator evaluator, List<String> leading) {
    this.run = run;
    this.evaluator = evaluator;
    header = new ArrayList<>(leading);
    header.addAll(run.columns().names());
    outputs = run.columns().newOutputs();
    row = new double[header.size()];
  }

  /** The names of the columns. */
  public List<String> header() {
    return header;
  }

  /**
   * The row of a point, in an array that the next call overwrites.
   *
   * @param index picks the random stream of the generated quantities
   */
  public double[] of(double[] point, long index, double... leading) {
    if (!evaluator.outputs(point, run.streams(1).stream(index, "outputs"), outputs)
        && failures++ == 0) {
      reason = evaluator.rejection(point);
    }
    System.arraycopy(leading, 0, row, 0, leading.length);
    run.columns().select(outputs, row, leading.length);
    return row;
  }

  /** All the model's columns at the latest point, kept or not. */
  public double[] outputs() {
    return outputs;
  }

  /** A warning if any row's outputs failed. */
  public List<String> warnings() {
    String where = failures == 1 ? "1 row" : failures + " rows";
    return failures == 0
        ? List.of()
        : List.of("The outputs failed in " + where + ", where they are NaN: " + reason);
  }
}
