package org.alea.ad.factors;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;

/**
 * Keeps the priors that no other parameter governs. A standard normal vector that a parameter then
 * scales, as in {@code sd * z}, is governed too.
 */
public final class TopLevel {
  private final Flow flow;

  /** The place of the integers among the parameters. Their probabilities must still add up to 1. */
  private final int integers;

  /** The containers among the parameters that are multiplied by others. */
  private final BitSet scaled = new BitSet();

  private TopLevel(FactoredProgram prior, FactoredProgram whole) {
    flow = new Flow(prior);
    integers = prior.parameters().size();
    Flow everywhere = new Flow(whole);
    Stmts.visit(whole.body(), statement -> noteProducts(statement, everywhere));
    for (int i = 0; i < prior.parameters().size(); i++) {
      scaled.set(i, scaled.get(i) && prior.parameters().get(i).value().rank() > 0);
    }
  }

  /** The prior of a program with those statements alone, and no Jacobian. */
  public static FactoredProgram of(FactoredProgram prior, FactoredProgram whole) {
    return prior.withBody(Stmts.replace(prior.body(), new TopLevel(prior, whole)::kept));
  }

  private void noteProducts(Stmt statement, Flow everywhere) {
    Expr written = Addend.written(statement);
    Stmt.Factor around = everywhere.context(statement).factor();
    if (statement instanceof Stmt.Call call && call.name().equals(Products.KERNEL)) {
      noteProduct(
          call.inputs().stream().map(input -> input.buffer().at(input.offset())).toList(),
          everywhere);
    } else if (statement instanceof Stmt.Factor factor) {
      // A density's own formula multiplies too, so only its arguments count.
      for (Value argument : Factor.of(factor).arguments()) {
        argument.leaves().forEach(leaf -> noteProducts(everywhere.element(leaf), everywhere));
      }
    } else if (written != null && around == null) {
      noteProducts(written, everywhere);
    }
  }

  private void noteProducts(Expr expression, Flow everywhere) {
    for (Expr node : Graphs.nodes(expression)) {
      if (node instanceof Apply it && (it.is(Op.MULTIPLY) || it.is(Op.DIVIDE))) {
        noteProduct(it.operands(), everywhere);
      }
    }
  }

  private void noteProduct(List<Expr> operands, Flow everywhere) {
    BitSet first = everywhere.of(operands.getFirst()).parameters;
    BitSet second = everywhere.of(operands.getLast()).parameters;
    if (!first.isEmpty() && !second.isEmpty() && !first.intersects(second)) {
      scaled.or(first);
      scaled.or(second);
    }
  }

  private List<Stmt> kept(Stmt statement) {
    if (statement instanceof Stmt.Factor it
        && isGoverned(Objects.requireNonNull(flow.factor(it.value())))) {
      return List.of(new Stmt.Assign(it.value(), Expr.of(0.0)));
    }
    if (statement instanceof Stmt.Accumulate it) {
      Sources sources = flow.of(it.term());
      boolean governed =
          sources.factors.isEmpty()
              && (sources.parameters.get(integers)
                  || sources.parameters.cardinality() > 1
                  || sources.parameters.intersects(scaled));
      return governed || it.role() == Stmt.Role.JACOBIAN ? List.of() : List.of(it);
    }
    return List.of(statement);
  }

  private boolean isGoverned(Stmt.Factor statement) {
    Factor factor = Factor.of(statement);
    if (flow.context(statement).factor() != null) {
      return false;
    }
    List<Value> settings = factor.arguments().subList(1, factor.arguments().size());
    boolean standard =
        factor.family().equals("std_normal")
            || (factor.family().equals("normal")
                && isNumber(settings.getFirst(), 0)
                && isNumber(settings.getLast(), 1));
    BitSet outcome = flow.of(factor.outcome()).parameters;
    return settings.stream().anyMatch(setting -> flow.of(setting).varies())
        || outcome.get(integers)
        || (standard && outcome.intersects(scaled));
  }

  private static boolean isNumber(Value value, double number) {
    return value instanceof Tensor it && it.rank() == 0 && it.scalar().is(number);
  }
}
