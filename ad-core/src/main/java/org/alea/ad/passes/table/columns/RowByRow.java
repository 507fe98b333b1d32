package org.alea.ad.passes.table.columns;

import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Primitive;
import org.alea.math.simd.Columns;

/** Runs on a workspace's slots the operations that have no vector kernel. */
final class RowByRow {
  private final double[][] slots;
  private final ArgumentArrays arguments = new ArgumentArrays();

  private final Columns kernels;

  RowByRow(double[][] slots, Columns kernels) {
    this.kernels = kernels;
    this.slots = slots;
  }

  /** Evaluates a node in every row. */
  void each(Apply node, double[] out, int[] in, int n) {
    double[] a = slots[in[0]];
    double[] b = slots[in[in.length - 1]];
    Primitive.Body body = node.operation() instanceof Primitive p ? p.body() : null;
    if (body instanceof Primitive.Body.One(var code)) {
      for (int i = 0; i < n; i++) {
        out[i] = code.applyAsDouble(a[i]);
      }
    } else if (body instanceof Primitive.Body.Two(var code)) {
      for (int i = 0; i < n; i++) {
        out[i] = code.applyAsDouble(a[i], b[i]);
      }
    } else {
      for (int i = 0; i < n; i++) {
        out[i] = evaluate(node, in, i);
      }
    }
  }

  /** Takes the last operand, and evaluates the node on the others where that is NaN. */
  void patch(Apply node, double[] out, int[] in, int n) {
    double[] shortcut = slots[in[in.length - 1]];
    if (!Double.isNaN(kernels.sum(shortcut, n))) {
      System.arraycopy(shortcut, 0, out, 0, n);
      return;
    }
    for (int i = 0; i < n; i++) {
      out[i] = Double.isNaN(shortcut[i]) ? evaluate(node, in, i) : shortcut[i];
    }
  }

  private double evaluate(Apply node, int[] in, int row) {
    double[] given = arguments.of(node.operands().size());
    for (int k = 0; k < given.length; k++) {
      given[k] = slots[in[k]][row];
    }
    return node.operation().evaluate(node.isInteger(), given);
  }
}
