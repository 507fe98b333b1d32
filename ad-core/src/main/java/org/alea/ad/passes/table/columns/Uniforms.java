package org.alea.ad.passes.table.columns;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** The numbers that are the same for all rows: a kernel's inputs, and what it derives from them. */
final class Uniforms {
  private final Map<Expr, Integer> numbers = new HashMap<>();
  private final List<Expr> nodes = new ArrayList<>();
  private final List<int[]> operands = new ArrayList<>();
  private final int inputs;

  Uniforms(List<Register> inputs) {
    inputs.forEach(this::number);
    this.inputs = inputs.size();
  }

  /** The number of an expression over the inputs, which is from now on computed. */
  int number(Expr node) {
    Integer number = numbers.get(node);
    if (number == null) {
      int[] own = new int[node.operands().size()];
      for (int k = 0; k < own.length; k++) {
        own[k] = number(node.operands().get(k));
      }
      number = nodes.size();
      nodes.add(node);
      operands.add(own);
      numbers.put(node, number);
    }
    return number;
  }

  /** An array for all the values, with the constants in place. */
  double[] allocate() {
    return nodes.stream().mapToDouble(n -> n instanceof Constant c ? c.value() : 0).toArray();
  }

  /** Derives the rest of the values from the inputs at their start. */
  void compute(double[] values, ArgumentArrays arguments) {
    for (int number = inputs; number < values.length; number++) {
      if (nodes.get(number) instanceof Apply apply) {
        int[] own = operands.get(number);
        double[] given = arguments.of(own.length);
        for (int k = 0; k < own.length; k++) {
          given[k] = values[own[k]];
        }
        values[number] = apply.operation().evaluate(apply.isInteger(), given);
      }
    }
  }
}
