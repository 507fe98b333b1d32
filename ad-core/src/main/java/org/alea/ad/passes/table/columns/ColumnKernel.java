package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import java.util.stream.Stream;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.math.simd.Columns;

/**
 * Adds up rows of a program. Its inputs are the uniforms and then the sources, and its output is
 * the sum. The forward call finds the gradient too, so a call site must lie outside all loops.
 */
abstract class ColumnKernel implements Kernel {
  private final ColumnProgram program;
  private final Columns kernels;
  private final ColumnProgram.Share[] shares;
  private final double[] uniforms;
  final double[][] sources;
  final PartialSum[] partials;
  private final double[] totals;
  private final ArgumentArrays arguments = new ArgumentArrays();

  ColumnKernel(ColumnProgram program, Columns kernels, int parts) {
    this.program = program;
    this.kernels = kernels;
    shares = program.shares().toArray(ColumnProgram.Share[]::new);
    uniforms = program.uniforms().allocate();
    sources = new double[program.sources().size()][];
    partials =
        Stream.generate(() -> new PartialSum(program)).limit(parts).toArray(PartialSum[]::new);
    totals = new double[program.totalCount()];
  }

  /** Clears each of the partials, and adds rows to it. */
  abstract void addRows(Operands operands, PartialSum[] partials);

  final Workspace workspace(boolean gradient, boolean picks) {
    return new Workspace(program, kernels, gradient, picks, uniforms, sources);
  }

  final void readUniforms(Operands operands) {
    Operand inputs = operands.input(0);
    System.arraycopy(inputs.values(), inputs.offset(), uniforms, 0, inputs.length());
    program.uniforms().compute(uniforms, arguments);
  }

  final void addPartials() {
    Arrays.fill(totals, 0);
    for (PartialSum partial : partials) {
      for (int total = 0; total < totals.length; total++) {
        totals[total] += partial.totals()[total];
      }
    }
  }

  @Override
  public void forward(Operands operands) {
    readUniforms(operands);
    for (int source = 0; source < sources.length; source++) {
      sources[source] = operands.input(1 + source).values();
    }
    addRows(operands, partials);
    addPartials();
    double sum = 0;
    for (ColumnProgram.Share share : shares) {
      if (share.input() == ColumnProgram.Share.VALUE) {
        sum += uniforms[share.factor()] * totals[share.total()];
      }
    }
    operands.output(0).values()[0] = totals[ColumnProgram.Share.ROW_COUNT] == 0 ? 0 : sum;
  }

  @Override
  public void reverse(Operands operands) {
    pull(operands, operands.output(0).adjoints()[0]);
  }

  /** Adds a multiple of the sum's gradient to the inputs' adjoints. */
  final void pull(Operands operands, double adjoint) {
    for (ColumnProgram.Share share : shares) {
      if (share.input() != ColumnProgram.Share.VALUE && totals[share.total()] != 0) {
        double slope = uniforms[share.factor()] * totals[share.total()];
        operands.input(0).addAdjoint(share.input(), adjoint * slope);
      }
    }
    for (int source = 0; source < sources.length; source++) {
      Operand operand = operands.input(1 + source);
      for (int part = 0; part < partials.length && operand.isActive(); part++) {
        partials[part].pull(source, adjoint, operand);
      }
    }
  }

  @Override
  public final boolean needsValues() {
    return false;
  }
}
