package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;

/** Tells from the factors alone whether a program may be hierarchical, before it is traced. */
public final class Screen {
  private static final Set<String> ON_LOG_SCALE = Set.of("lognormal", "loglogistic");

  private final FactoredProgram program;
  private final Flow flow;
  private final BitSet candidates = new BitSet();
  private final NormalStandIns standIns;
  private boolean hierarchical;

  public Screen(FactoredProgram program) {
    this.program = program;
    flow = new Flow(program);
    for (int i = 0; i < program.parameters().size(); i++) {
      FactoredProgram.Parameter it = program.parameters().get(i);
      boolean linear = it.structure() == null || it.structure() == Structure.SUM_TO_ZERO_VECTOR;
      candidates.set(i, linear && Double.isInfinite(it.lower()) && Double.isInfinite(it.upper()));
    }
    flow.factors().forEach(each -> addLogScale(Factor.of(each)));
    standIns = new NormalStandIns(program, flow);
    standIns.amend(candidates);
    hierarchical = hasStandIns();
    look(program.body());
  }

  /** Whether some of them are latent only under {@link NormalStandIns}. */
  public boolean hasStandIns() {
    return !standIns.isEmpty();
  }

  /** The parameters that may be latent, by their places in the program's list. */
  public BitSet candidates() {
    return candidates;
  }

  /** Whether one of them has a prior, or a coefficient, that depends on other parameters. */
  public boolean isHierarchical() {
    return hierarchical;
  }

  private void addLogScale(Factor factor) {
    BitSet outcome = flow.of(factor.outcome()).parameters;
    if (outcome.cardinality() == 1 && size(outcome.nextSetBit(0)) > 1) {
      boolean logarithm =
          Stmts.any(
              elementOf(factor.outcome()),
              statement ->
                  Stmts.expressions(statement).stream()
                      .anyMatch(e -> Graphs.any(e, it -> it instanceof Apply a && a.is(Op.LOG))));
      if (logarithm || ON_LOG_SCALE.contains(factor.family())) {
        candidates.or(outcome);
      }
    }
  }

  private int size(int parameter) {
    FactoredProgram.Parameter it = program.parameters().get(parameter);
    return it.until() - it.from();
  }

  /** The code of any one element of a value. */
  private List<Stmt> elementOf(Value value) {
    return program.write(
        () -> {
          for (Tensor leaf : value.leaves()) {
            Expr[] index = new Expr[leaf.rank()];
            Arrays.setAll(index, i -> new Index(Expr.of(0), leaf.dim(i)));
            program.code().variable("", leaf.at(index));
          }
        });
  }

  private void look(List<Stmt> block) {
    for (Stmt statement : block) {
      if (statement instanceof Stmt.Factor it && Factor.of(it).kind() != Factor.Kind.COMPOSITE) {
        look(Factor.of(it));
      } else if (statement instanceof Stmt.Call it && it.inputs().size() == 2) {
        multiplies(it.inputs().stream().map(in -> in.buffer().at(in.offset())).toList());
      } else {
        Stmts.expressions(statement).forEach(this::look);
        Stmts.blocks(statement).forEach(this::look);
      }
    }
  }

  private void look(Factor factor) {
    List<Value> arguments = factor.arguments();
    BitSet outcome = flow.of(factor.outcome()).parameters;
    for (int i = 0; i < arguments.size(); i++) {
      hierarchical |=
          i >= 2 && outcome.intersects(candidates) && flow.of(arguments.get(i)).varies();
      List<Stmt> element = elementOf(arguments.get(i));
      flow.follow(element);
      look(element);
    }
    if (factor.family().endsWith("_glm") && arguments.size() > 3) {
      hierarchical |= flow.of(arguments.get(1)).varies();
    }
  }

  private void look(Expr expression) {
    for (Expr node : hierarchical ? Set.<Expr>of() : Graphs.nodes(expression)) {
      if (node instanceof Apply it
          && !it.isStatic()
          && (it.is(Op.MULTIPLY) || it.is(Op.SCALE) || it.is(Op.DIVIDE))) {
        multiplies(it.operands());
      }
    }
  }

  private void multiplies(List<Expr> sides) {
    BitSet left = flow.of(sides.get(0)).parameters;
    BitSet right = flow.of(sides.get(1)).parameters;
    hierarchical |= scales(left, right) || scales(right, left);
  }

  private boolean scales(BitSet scale, BitSet effects) {
    return !scale.isEmpty()
        && effects.stream().anyMatch(it -> candidates.get(it) && !scale.get(it) && size(it) > 1);
  }
}
