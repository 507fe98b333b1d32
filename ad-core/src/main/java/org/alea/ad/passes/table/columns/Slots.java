package org.alea.ad.passes.table.columns;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** Turns chosen instructions into steps, reusing a column's slot after its last use. */
final class Slots {
  private final Variation variation;
  private final Uniforms uniforms;
  private final Map<Expr, Integer> slots = new HashMap<>();
  private final Map<Integer, Integer> broadcasts = new LinkedHashMap<>();
  private final Set<Expr> temporary = new HashSet<>();
  private final Deque<Integer> free = new ArrayDeque<>();
  private int count;

  /** The data take the first slots. */
  Slots(Variation variation, Uniforms uniforms, List<Register> data) {
    this.variation = variation;
    this.uniforms = uniforms;
    data.forEach(column -> slots.put(column, count++));
  }

  int count() {
    return count;
  }

  /** The slot that repeats a uniform in every row, by that uniform's number. */
  Map<Integer, Integer> broadcasts() {
    return broadcasts;
  }

  List<ColumnStep> assign(List<InstructionSelection.Choice> choices) {
    Map<Expr, Integer> lastUse = new HashMap<>();
    for (int at = 0; at < choices.size(); at++) {
      for (Expr operand : choices.get(at).operands()) {
        lastUse.put(operand, at);
      }
    }
    List<ColumnStep> steps = new ArrayList<>();
    for (InstructionSelection.Choice choice : choices) {
      int[] operands = new int[choice.operands().size()];
      Arrays.setAll(operands, k -> operand(choice, k));
      release(choice.operands(), lastUse, steps.size());
      int[] results = choice.results().stream().mapToInt(this::take).toArray();
      release(choice.results(), lastUse, steps.size());
      steps.add(
          new ColumnStep(
              choice.instruction(),
              results.length > 0 ? results[0] : choice.number(),
              results.length > 1 ? results[1] : choice.number(),
              operands,
              choice.instruction() == Instruction.EACH || choice.instruction() == Instruction.PATCH
                  ? (Apply) choice.results().getFirst()
                  : null));
    }
    return steps;
  }

  private int operand(InstructionSelection.Choice choice, int k) {
    Expr operand = choice.operands().get(k);
    if (variation.varies(operand)) {
      return Objects.requireNonNull(slots.get(operand));
    }
    int number = uniforms.number(operand);
    return choice.instruction().takesUniform(k)
        ? number
        : broadcasts.computeIfAbsent(number, _ -> count++);
  }

  private int take(Expr result) {
    int slot = free.isEmpty() ? count++ : free.pop();
    slots.put(result, slot);
    temporary.add(result);
    return slot;
  }

  private void release(List<Expr> nodes, Map<Expr, Integer> lastUse, int now) {
    for (Expr node : nodes) {
      if (lastUse.getOrDefault(node, 0) <= now && temporary.remove(node)) {
        free.push(Objects.requireNonNull(slots.get(node)));
      }
    }
  }
}
