package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.run.Operands;
import org.alea.math.simd.Columns;

/**
 * Gives a value f for each row. Its program is the sum of w f over the rows, whose derivative by w
 * is f, and whose other derivatives are the adjoints that are wanted once w holds those of f.
 */
final class ElementKernel extends ColumnKernel {
  private final int rows;
  private final int seed;
  private final int[] firsts;
  private final Workspace ofValues = workspace(false, false);
  private final Workspace ofSlopes = workspace(true, false);

  /** Takes the number of w among the program's sources. */
  ElementKernel(ColumnProgram program, Columns kernels, int seed) {
    super(program, kernels, 1);
    this.rows = program.rows();
    this.seed = seed;
    firsts = program.sources().stream().mapToInt(LookupSource::from).toArray();
    Arrays.setAll(sources, source -> new double[program.sources().get(source).until()]);
  }

  @Override
  public void forward(Operands operands) {
    readUniforms(operands);
    for (int source = 0; source < sources.length; source++) {
      int from = firsts[source];
      System.arraycopy(
          operands.input(1 + source).values(),
          from,
          sources[source],
          from,
          sources[source].length - from);
    }
    // Adding to this zero keeps the sign of another.
    Arrays.fill(partials[0].adjoints(seed), -0.0);
    run(ofValues);
    System.arraycopy(partials[0].adjoints(seed), 0, operands.output(0).values(), 0, rows);
  }

  @Override
  public void reverse(Operands operands) {
    System.arraycopy(operands.output(0).adjoints(), 0, sources[seed], 0, rows);
    addRows(operands, partials);
    addPartials();
    pull(operands, 1);
  }

  @Override
  void addRows(Operands operands, PartialSum[] partials) {
    partials[0].clear();
    run(ofSlopes);
  }

  private void run(Workspace workspace) {
    workspace.broadcast();
    for (int first = 0; first < rows; first += DataColumn.BLOCK) {
      workspace.addBlock(
          first / DataColumn.BLOCK, Math.min(DataColumn.BLOCK, rows - first), partials[0]);
    }
  }
}
