package org.alea.ad.passes.table.columns;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.math.simd.Columns;

/** One thread's columns, on which it runs a program's steps. */
final class Workspace {
  private final Columns kernels;
  private final Stage[] stages;
  private final DataColumn[] data;
  private final Lookup[] lookups;
  private final int[] broadcastUniforms;
  private final int[] broadcastSlots;
  private final double[][] slots;
  private final Lookup.Block[] positions;
  private final double[] uniforms;
  private final double[][] sources;
  private final RowByRow rowByRow;

  /**
   * A workspace reads the uniforms and sources that its kernel fills in.
   *
   * @param picks whether it is given chosen rows, and not whole blocks
   */
  Workspace(
      ColumnProgram program,
      Columns kernels,
      boolean gradient,
      boolean picks,
      double[] uniforms,
      double[][] sources) {
    this.kernels = kernels;
    this.uniforms = uniforms;
    this.sources = sources;
    stages = program.stages(gradient);
    data = program.data().toArray(DataColumn[]::new);
    lookups = program.lookups().toArray(Lookup[]::new);
    Map<Integer, Integer> broadcasts = program.slots().broadcasts();
    broadcastUniforms = broadcasts.keySet().stream().mapToInt(Integer::intValue).toArray();
    broadcastSlots = broadcasts.values().stream().mapToInt(Integer::intValue).toArray();
    int padded = Math.ceilDiv(program.rows(), Columns.PADDING) * Columns.PADDING;
    int length = picks ? DataColumn.BLOCK : Math.min(DataColumn.BLOCK, padded);
    slots = new double[program.slots().count()][];
    Arrays.setAll(slots, slot -> new double[picks || slot >= data.length ? length : 0]);
    rowByRow = new RowByRow(slots, kernels);
    positions = new Lookup.Block[lookups.length];
    Arrays.setAll(positions, _ -> new Lookup.Block(new int[picks ? length : 0], 0, new int[0]));
  }

  /** Takes note of new uniforms. */
  void broadcast() {
    for (int k = 0; k < broadcastSlots.length; k++) {
      double[] slot = slots[broadcastSlots[k]];
      double value = uniforms[broadcastUniforms[k]];
      if (Double.compare(slot[0], value) != 0) {
        Arrays.fill(slot, value);
      }
    }
  }

  /** Adds one whole block of n rows. */
  void addBlock(int block, int n, PartialSum partial) {
    for (int k = 0; k < data.length; k++) {
      slots[k] = data[k].block(block);
    }
    for (int k = 0; k < lookups.length; k++) {
      positions[k] = lookups[k].block(block);
    }
    run(n, partial);
  }

  /** Adds the first n of the given rows, at most a block of them. */
  void addRows(int[] rows, int n, PartialSum partial) {
    for (int k = 0; k < data.length; k++) {
      for (int i = 0; i < n; i++) {
        slots[k][i] = data[k].get(rows[i]);
      }
    }
    for (int k = 0; k < lookups.length; k++) {
      for (int i = 0; i < n; i++) {
        positions[k].positions()[i] =
            lookups[k].block(rows[i] / DataColumn.BLOCK).positions()[rows[i] % DataColumn.BLOCK];
      }
    }
    run(n, partial);
  }

  private void run(int n, PartialSum partial) {
    partial.totals()[ColumnProgram.Share.ROW_COUNT] += n;
    for (Stage stage : stages) {
      if (!stage.loop().run(slots, uniforms, n)) {
        run(stage.steps(), n, partial);
      }
    }
  }

  private void run(ColumnStep[] steps, int n, PartialSum partial) {
    double[] totals = partial.totals();
    for (ColumnStep step : steps) {
      int[] in = step.operands();
      switch (step.instruction()) {
        case SUM -> totals[step.result()] += kernels.sum(slots[in[0]], n);
        case DOT -> totals[step.result()] += kernels.dot(slots[in[0]], slots[in[1]], n);
        case GATHER -> gather(slots[step.result()], step.extra(), n);
        case SCATTER -> scatter(slots[in[0]], step.extra(), n, partial);
        case EACH ->
            rowByRow.each(Objects.requireNonNull(step.node()), slots[step.result()], in, n);
        case PATCH ->
            rowByRow.patch(Objects.requireNonNull(step.node()), slots[step.result()], in, n);
        case LOG1P_EXP ->
            kernels.log1pExp(slots[step.result()], slots[step.extra()], slots[in[0]], n);
        default -> {
          switch (in.length) {
            case 1 -> unary(step.instruction(), slots[step.result()], slots[in[0]], n);
            case 2 -> binary(step.instruction(), slots[step.result()], in[0], in[1], n);
            default -> ternary(step.instruction(), slots[step.result()], in, n);
          }
        }
      }
    }
  }

  private void gather(double[] out, int lookup, int n) {
    positions[lookup].gather(sources[lookups[lookup].source()], out, n);
  }

  private void scatter(double[] column, int lookup, int n, PartialSum partial) {
    positions[lookup].scatter(column, partial.adjoints(lookups[lookup].source()), n);
  }

  private void unary(Instruction instruction, double[] out, double[] a, int n) {
    switch (instruction) {
      case ABS -> kernels.abs(out, a, n);
      case SQRT -> kernels.sqrt(out, a, n);
      case EXP -> kernels.exp(out, a, n);
      case LOG -> kernels.log(out, a, n);
      case LOG1P -> kernels.log1p(out, a, n);
      case INV_LOGIT -> kernels.invLogit(out, a, n);
      case LOG_GAMMA -> kernels.logGamma(out, a, n);
      case DIGAMMA -> kernels.digamma(out, a, n);
      default -> throw new IllegalArgumentException(instruction.name());
    }
  }

  private void binary(Instruction instruction, double[] out, int a, int b, int n) {
    switch (instruction) {
      case ADD -> kernels.add(out, slots[a], slots[b], n);
      case ADD_UNIFORM -> kernels.add(out, slots[a], uniforms[b], n);
      case SUBTRACT -> kernels.subtract(out, slots[a], slots[b], n);
      case SUBTRACT_FROM_UNIFORM -> kernels.subtract(out, uniforms[a], slots[b], n);
      case MULTIPLY -> kernels.multiply(out, slots[a], slots[b], n);
      case MULTIPLY_BY_UNIFORM -> kernels.multiply(out, slots[a], uniforms[b], n);
      case DIVIDE -> kernels.divide(out, slots[a], slots[b], n);
      case DIVIDE_BY_UNIFORM -> kernels.divide(out, slots[a], uniforms[b], n);
      case DIVIDE_UNIFORM -> kernels.divide(out, uniforms[a], slots[b], n);
      case SCALE -> kernels.scale(out, slots[a], slots[b], n);
      case MIN -> kernels.min(out, slots[a], slots[b], n);
      case MAX -> kernels.max(out, slots[a], slots[b], n);
      case LESS -> kernels.less(out, slots[a], slots[b], n);
      case LESS_OR_EQUAL -> kernels.lessOrEqual(out, slots[a], slots[b], n);
      case EQUAL -> kernels.equal(out, slots[a], slots[b], n);
      default -> throw new IllegalArgumentException(instruction.name());
    }
  }

  private void ternary(Instruction instruction, double[] out, int[] in, int n) {
    double[] a = slots[in[0]];
    switch (instruction) {
      case MULTIPLY_ADD -> kernels.multiplyAdd(out, a, slots[in[1]], slots[in[2]], n);
      case MULTIPLY_ADD_UNIFORM -> kernels.multiplyAdd(out, a, slots[in[1]], uniforms[in[2]], n);
      case MULTIPLY_BY_UNIFORM_ADD -> kernels.multiplyAdd(out, a, uniforms[in[1]], slots[in[2]], n);
      case MULTIPLY_BY_UNIFORM_ADD_UNIFORM ->
          kernels.multiplyAdd(out, a, uniforms[in[1]], uniforms[in[2]], n);
      case SELECT -> kernels.select(out, a, slots[in[1]], slots[in[2]], n);
      default -> throw new IllegalArgumentException(instruction.name());
    }
  }
}
