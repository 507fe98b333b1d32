package org.alea.ad.passes.table.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Sum;
import org.jspecify.annotations.Nullable;

/** Computes one expression over data for every row, a block of rows at a time. */
final class ColumnEvaluator {
  private final Iterations rows;
  private final Map<Expr, Integer> slots = new HashMap<>();
  private final List<Cell> cells = new ArrayList<>();

  private record Cell(Expr node, List<Integer> operands, @Nullable DataColumn given) {}

  ColumnEvaluator(Iterations rows, Expr root) {
    this.rows = rows;
    add(root);
  }

  private int add(Expr node) {
    Integer known = slots.get(node);
    if (known != null) {
      return known;
    }
    List<Integer> operands = new ArrayList<>();
    DataColumn given = null;
    switch (node) {
      case Index index -> given = rows.counter(index);
      case Sum sum -> given = rows.total(sum);
      default -> node.operands().forEach(operand -> operands.add(add(operand)));
    }
    cells.add(new Cell(node, operands, given));
    slots.put(node, cells.size() - 1);
    return cells.size() - 1;
  }

  DataColumn evaluate() {
    DataColumn result = new DataColumn(rows.count());
    double[][] values = new double[cells.size()][Math.min(rows.count(), DataColumn.BLOCK)];
    for (int block = 0; block < result.blockCount(); block++) {
      int n = result.rowsIn(block);
      for (int slot = 0; slot < values.length; slot++) {
        Cell cell = cells.get(slot);
        DataColumn given = cell.given();
        if (given != null) {
          values[slot] = given.block(block);
        } else if (cell.node() instanceof Apply apply) {
          apply(apply, cell.operands(), values, values[slot], n);
        } else if (cell.node() instanceof Load load) {
          load(load.buffer(), values[cell.operands().getFirst()], values[slot], n);
        } else if (block == 0) {
          Arrays.fill(values[slot], ((Constant) cell.node()).value());
        }
      }
      System.arraycopy(values[values.length - 1], 0, result.block(block), 0, n);
    }
    return result;
  }

  /** A position out of range gives 0: it lies in a branch not taken, or a check will refuse it. */
  private static void load(Buffer buffer, double[] positions, double[] out, int n) {
    for (int i = 0; i < n; i++) {
      int position = (int) positions[i];
      if (position < 0 || position >= buffer.length()) {
        out[i] = 0;
      } else {
        out[i] = buffer.isInteger() ? buffer.ints()[position] : buffer.reals()[position];
      }
    }
  }

  private static void apply(
      Apply apply, List<Integer> operands, double[][] values, double[] out, int n) {
    double[][] in = new double[operands.size()][];
    for (int k = 0; k < in.length; k++) {
      in[k] = values[operands.get(k)];
    }
    double[] arguments = new double[in.length];
    for (int i = 0; i < n; i++) {
      for (int k = 0; k < in.length; k++) {
        arguments[k] = in[k][i];
      }
      out[i] = apply.operation().evaluate(apply.isInteger(), arguments);
    }
  }
}
