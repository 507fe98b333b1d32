package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;

/**
 * Adds each term of a sum to the target where it is computed, in the place of adding up the sum
 * first. A term then depends on few integers, where the sum depends on all.
 */
final class Sinking {
  private final Set<Location> candidates;
  private final Map<Location, Integer> readers = new HashMap<>();
  private final Map<Location, Integer> writers = new HashMap<>();

  private Sinking(List<Stmt> body, Set<Location> candidates) {
    this.candidates = candidates;
    Stmts.visit(
        body,
        statement -> {
          Set<Location> reads = new HashSet<>();
          Dataflow.addOwnReads(statement, reads);
          reads.removeAll(Dataflow.ownWrites(statement));
          reads.forEach(read -> readers.merge(read, 1, Integer::sum));
          Dataflow.ownWrites(statement).forEach(written -> writers.merge(written, 1, Integer::sum));
        });
  }

  /** The body with the sums among some registers taken apart. */
  static List<Stmt> of(List<Stmt> body, Set<Location> candidates) {
    return new Sinking(body, candidates).block(body);
  }

  private List<Stmt> block(List<Stmt> given) {
    List<Stmt> block = new ArrayList<>(given);
    for (int at = block.size() - 1; at >= 0; at--) {
      if (block.get(at) instanceof Stmt.Accumulate addition) {
        Map<Expr, Double> summands = summands(addition.term());
        Map<Expr, Double> rest = new LinkedHashMap<>(summands);
        for (Map.Entry<Expr, Double> summand : summands.entrySet()) {
          if (summand.getKey() instanceof Register sum
              && isOnlyAdded(sum, summands)
              && isSum(sum, block.subList(0, at))) {
            block
                .subList(0, at)
                .replaceAll(earlier -> sunk(earlier, sum, summand.getValue(), addition));
            rest.remove(sum);
          }
        }
        block.set(at, rest.size() == summands.size() ? addition : like(addition, total(rest)));
      } else {
        block.set(at, Stmts.mapBlocks(block.get(at), this::block));
      }
    }
    block.removeIf(statement -> statement instanceof Stmt.Accumulate it && it.term().is(0));
    return block;
  }

  private boolean isOnlyAdded(Register sum, Map<Expr, Double> summands) {
    return candidates.contains(sum) && readers.getOrDefault(sum, 0) == 1 && isAlone(sum, summands);
  }

  private static boolean isAlone(Register sum, Map<Expr, Double> summands) {
    return summands.keySet().stream()
        .noneMatch(other -> !other.equals(sum) && Dataflow.reads(other).contains(sum));
  }

  /** Whether a register starts among some statements, and they then only add to it. */
  private boolean isSum(Register sum, List<Stmt> before) {
    List<Stmt> found = new ArrayList<>();
    Stmts.visit(
        before,
        statement -> {
          if (Dataflow.ownWrites(statement).contains(sum)) {
            found.add(statement);
          }
        });
    return !sum.isInteger()
        && found.size() == writers.getOrDefault(sum, -1)
        && found.getFirst() instanceof Stmt.Assign start
        && before.contains(start)
        && !Dataflow.reads(start.value()).contains(sum)
        && found.stream()
            .skip(1)
            .allMatch(
                it ->
                    it instanceof Stmt.Assign step
                        && summands(step.value()).getOrDefault(sum, 0.0) == 1
                        && isAlone(sum, summands(step.value())));
  }

  private static Stmt sunk(Stmt statement, Register sum, double weight, Stmt.Accumulate addition) {
    if (statement instanceof Stmt.Assign step && step.register().equals(sum)) {
      Map<Expr, Double> added = summands(step.value());
      added.remove(sum);
      return like(addition, total(added).times(weight));
    }
    return Stmts.mapBlocks(
        statement, inner -> inner.stream().map(each -> sunk(each, sum, weight, addition)).toList());
  }

  private static Stmt like(Stmt.Accumulate addition, Expr term) {
    return new Stmt.Accumulate(addition.target(), term.toReal(), addition.role(), addition.site());
  }

  private static Expr total(Map<Expr, Double> summands) {
    return summands.entrySet().stream()
        .map(it -> it.getKey().times(it.getValue()))
        .reduce(Expr.of(0.0), Expr::plus);
  }

  /** The parts of a sum, each with the number that multiplies it. */
  private static Map<Expr, Double> summands(Expr sum) {
    Map<Expr, Double> summands = new LinkedHashMap<>();
    collect(sum, 1, summands);
    return summands;
  }

  private static void collect(Expr node, double weight, Map<Expr, Double> summands) {
    if (node instanceof Apply it && !it.isInteger()) {
      Expr first = it.operand(0);
      Expr last = it.operands().getLast();
      if (it.is(Op.ADD) || it.is(Op.SUBTRACT)) {
        collect(first, weight, summands);
        collect(last, it.is(Op.ADD) ? weight : -weight, summands);
        return;
      } else if (it.is(Op.NEGATE) || (it.is(Op.MULTIPLY) && first instanceof Constant)) {
        collect(last, weight * (first instanceof Constant number ? number.value() : -1), summands);
        return;
      } else if ((it.is(Op.MULTIPLY) || it.is(Op.DIVIDE)) && last instanceof Constant number) {
        collect(
            first, it.is(Op.DIVIDE) ? weight / number.value() : weight * number.value(), summands);
        return;
      }
    }
    summands.merge(node, weight, Double::sum);
  }
}
