package org.alea.ad.passes.table.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Sum;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.Level;
import org.alea.ad.passes.table.rows.Obstacle;
import org.alea.ad.passes.table.symbolic.ClosedForms;
import org.alea.ad.passes.table.symbolic.Occurrence;

/** Splits what a statement adds to the target into summands, through every linear operation. */
public final class Summands {
  private static final int MOST_PARTS = 4096;
  private static final int MOST_SUMMANDS = 256;

  private final ClosedForms forms;
  private final Map<List<Level>, Expr> terms = new LinkedHashMap<>();
  private final Map<Expr, Boolean> splits = new HashMap<>();
  private final Set<Expr> visited = new HashSet<>();
  private final SequencedSet<Expr> enclosed = new LinkedHashSet<>();
  private int parts;

  private Summands(ClosedForms forms) {
    this.forms = forms;
  }

  /**
   * The summands of one statement, with one for each nest of levels.
   *
   * @throws Obstacle if there are too many
   */
  public static List<Summand> of(ClosedForms forms, List<Occurrence> occurrences) {
    Summands summands = new Summands(forms);
    for (Occurrence occurrence : occurrences) {
      Summand whole = Summand.of(occurrence, Expr.of(0.0));
      summands.findEnclosed(whole.term());
      summands.split(whole.term(), whole.levels(), UnaryOperator.identity());
    }
    List<Summand> all = new ArrayList<>();
    summands.terms.forEach((levels, term) -> all.add(new Summand(levels, term.toReal())));
    return all;
  }

  /** Finds the sums that are also used nonlinearly, such as a linear predictor: they stay whole. */
  private void findEnclosed(Expr node) {
    if (!visited.add(node) || node.isStatic()) {
      return;
    }
    List<Expr> linear = linearOperands(node);
    for (Expr operand : node.operands()) {
      if (linear.contains(operand)) {
        findEnclosed(operand);
      } else {
        Graphs.collect(operand, enclosed);
      }
    }
  }

  private static List<Expr> linearOperands(Expr node) {
    if (node instanceof Sum sum) {
      return List.of(sum.term());
    }
    if (!(node instanceof Apply apply) || !(apply.operation() instanceof Op op)) {
      return List.of();
    }
    return switch (op) {
      case ADD, SUBTRACT, NEGATE, MULTIPLY, SCALE -> apply.operands();
      case DIVIDE -> apply.operands().subList(0, 1);
      case SELECT -> apply.operands().subList(1, 3);
      default -> List.of();
    };
  }

  /** Whether a sum can be reached through linear operations. */
  private boolean splits(Expr node) {
    Boolean known = splits.get(node);
    if (known == null) {
      known = !node.isInteger() && !enclosed.contains(node) && reachesSum(node);
      splits.put(node, known);
    }
    return known;
  }

  private boolean reachesSum(Expr node) {
    if (node instanceof Register register) {
      Expr formula = forms.formula(register);
      if (formula != null) {
        findEnclosed(formula);
      }
      return formula != null && splits(formula);
    }
    if (node instanceof Sum sum) {
      return sum.from().isStatic() && sum.until().isStatic();
    }
    long reaching = linearOperands(node).stream().filter(this::splits).count();
    boolean product = node instanceof Apply a && (a.is(Op.MULTIPLY) || a.is(Op.SCALE));
    return product ? reaching == 1 : reaching > 0;
  }

  /** Adds {@code context(node)}, where the context is linear. */
  private void split(Expr node, List<Level> levels, UnaryOperator<Expr> context) {
    if (++parts > MOST_PARTS || terms.size() > MOST_SUMMANDS) {
      throw new Obstacle("it adds up too many different terms");
    }
    if (node.is(0)) {
      return;
    }
    if (!splits(node)) {
      terms.merge(levels, context.apply(node), Expr::plus);
    } else if (node instanceof Register register) {
      split(Objects.requireNonNull(forms.formula(register)), levels, context);
    } else if (node instanceof Sum sum) {
      Level loop = new Level.Loop(sum.index(), sum.from(), sum.until());
      split(sum.term(), loop.inside(levels), context);
    } else {
      splitOperands((Apply) node, levels, context);
    }
  }

  private void splitOperands(Apply node, List<Level> levels, UnaryOperator<Expr> context) {
    Expr a = node.operand(0);
    Expr b = node.operands().getLast();
    Expr zero = Expr.of(0.0);
    if (node.is(Op.ADD) || node.is(Op.SUBTRACT)) {
      split(a, levels, context);
      split(b, levels, node.is(Op.ADD) ? context : x -> context.apply(x.negate()));
    } else if (node.is(Op.NEGATE)) {
      split(a, levels, x -> context.apply(x.negate()));
    } else if (node.is(Op.SELECT) && a.isStatic()) {
      split(node.operand(1), new Level.Guard(a).inside(levels), context);
      split(b, new Level.Guard(a.not()).inside(levels), context);
    } else if (node.is(Op.SELECT)) {
      split(node.operand(1), levels, x -> context.apply(Expr.select(a, x, zero)));
      split(b, levels, x -> context.apply(Expr.select(a, zero, x)));
    } else if (splits(a)) {
      split(a, levels, x -> context.apply(node.with(List.of(x, b))));
    } else {
      split(b, levels, x -> context.apply(node.with(List.of(a, x))));
    }
  }
}
