package org.alea.ad.passes.table.columns;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.alea.ad.ir.Expr;
import org.alea.math.simd.Columns;
import org.alea.math.simd.FusedLoop;

/**
 * Consecutive steps. Plain arithmetic is brought together, so that it can run as one loop.
 *
 * @param loop that loop, or {@link FusedLoop#NEVER}
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the innermost loop, and never compared.
record Stage(ColumnStep[] steps, FusedLoop loop) {
  /** The JIT takes too long over more steps than this. */
  private static final int LONGEST = 32;

  private static final int SHORTEST = 3;

  /** No step moves further than this, which bounds the columns that are alive at once. */
  private static final int WINDOW = 128;

  /** In turns, all that is ready of the other steps, and of the arithmetic. */
  static List<InstructionSelection.Choice> ordered(List<InstructionSelection.Choice> choices) {
    List<InstructionSelection.Choice> result = new ArrayList<>();
    for (int from = 0; from < choices.size(); from += WINDOW) {
      Map<Expr, Integer> turns = new HashMap<>();
      SortedMap<Integer, List<InstructionSelection.Choice>> byTurn = new TreeMap<>();
      for (InstructionSelection.Choice choice :
          choices.subList(from, Math.min(choices.size(), from + WINDOW))) {
        int ready = 0;
        for (Expr operand : choice.operands()) {
          ready = Math.max(ready, turns.getOrDefault(operand, 0));
        }
        int turn = choice.instruction().fused() == null ? ready + ready % 2 : ready | 1;
        choice.results().forEach(column -> turns.putIfAbsent(column, turn));
        byTurn.computeIfAbsent(turn, _ -> new ArrayList<>()).add(choice);
      }
      byTurn.values().forEach(result::addAll);
    }
    return result;
  }

  /** Takes, for the number of each uniform that a slot repeats, that slot. */
  static Stage[] of(List<ColumnStep> steps, Map<Integer, Integer> broadcasts, Columns kernels) {
    Map<Integer, Integer> repeated = new HashMap<>();
    broadcasts.forEach((uniform, slot) -> repeated.put(slot, ~uniform));
    Deque<Stage> stages = new ArrayDeque<>();
    Set<Integer> wanted = new HashSet<>();
    for (int end = steps.size(), from = end; end > 0; end = from) {
      boolean arithmetic = steps.get(end - 1).instruction().fused() != null;
      Set<Integer> after = new HashSet<>(wanted);
      List<FusedLoop.Step> fused = new ArrayList<>();
      for (;
          from > 0
              && end - from < LONGEST
              && (steps.get(from - 1).instruction().fused() != null) == arithmetic;
          from--) {
        ColumnStep step = steps.get(from - 1);
        List<Integer> operands = new ArrayList<>();
        for (int operand : step.operands()) {
          operands.add(
              step.instruction().takesUniform(operands.size())
                  ? ~operand
                  : repeated.getOrDefault(operand, operand));
        }
        FusedLoop.Operation operation = step.instruction().fused();
        if (operation != null) {
          fused.addFirst(
              new FusedLoop.Step(operation, step.result(), operands, after.remove(step.result())));
        }
        if (step.instruction().writesColumn()) {
          wanted.remove(step.result());
        }
        wanted.addAll(operands);
      }
      stages.push(
          new Stage(
              steps.subList(from, end).toArray(ColumnStep[]::new),
              fused.size() < SHORTEST ? FusedLoop.NEVER : kernels.fuse(fused)));
    }
    return stages.toArray(Stage[]::new);
  }
}
