package org.alea.ad.reparameterize;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;

/**
 * Puts in the place of a gamma, beta or Dirichlet prior of unknown concentration the normal density
 * that has its mode and curvature on the unconstrained scale. Only the search for coordinates reads
 * the result, so the posterior stays exact.
 */
public final class NormalStandIns {
  private static final Set<String> FAMILIES =
      Set.of("gamma", "inv_gamma", "beta", "beta_proportion", "dirichlet");

  /** A longer vector among the hyperparameters may be latent itself, and keeps its own claim. */
  private static final int MOST_COEFFICIENTS = 8;

  /** The products in a simplex's squares grow with the fourth power of its length. */
  private static final int LONGEST_SIMPLEX = 12;

  private final FactoredProgram program;
  private final Flow flow;
  private final Set<Register> replaced = new HashSet<>();
  private final BitSet parameters = new BitSet();
  private final BitSet hyperparameters = new BitSet();

  NormalStandIns(FactoredProgram program, Flow flow) {
    this.program = program;
    this.flow = flow;
    for (Stmt.Factor statement : flow.factors()) {
      Factor factor = Factor.of(statement);
      if (FAMILIES.contains(factor.family()) && applies(factor)) {
        replaced.add(statement.value());
        parameters.or(flow.of(factor.outcome()).parameters);
        hyperparameters.or(hyperparameters(factor));
      }
    }
  }

  /** The program with the stand-ins, which include their parameters' Jacobians. */
  public static FactoredProgram apply(FactoredProgram program) {
    NormalStandIns found = new NormalStandIns(program, new Flow(program));
    return program.withBody(Stmts.replace(program.body(), found::rewritten));
  }

  boolean isEmpty() {
    return replaced.isEmpty();
  }

  /** Adds to the parameters that may be latent, and takes out their hyperparameters. */
  void amend(BitSet candidates) {
    candidates.or(parameters);
    candidates.andNot(hyperparameters);
  }

  private BitSet hyperparameters(Factor factor) {
    BitSet found = new BitSet();
    factor.arguments().stream().skip(1).forEach(each -> found.or(flow.of(each).parameters));
    return found;
  }

  private boolean mayBeEffects(int parameter) {
    FactoredProgram.Parameter it = program.parameters().get(parameter);
    return it.until() - it.from() > MOST_COEFFICIENTS
        && it.structure() != Structure.SIMPLEX
        && Double.isInfinite(it.lower());
  }

  private boolean applies(Factor factor) {
    BitSet outcome = flow.of(factor.outcome()).parameters;
    if (factor.kind() != Factor.Kind.DENSITY
        || outcome.cardinality() != 1
        || outcome.length() > program.parameters().size()) {
      return false;
    }
    FactoredProgram.Parameter it = program.parameters().get(outcome.length() - 1);
    boolean wholeSupport =
        switch (factor.family()) {
          case "dirichlet" ->
              it.structure() == Structure.SIMPLEX
                  && it.value().dims().getLast().range().max() <= LONGEST_SIMPLEX;
          case "beta", "beta_proportion" -> it.lower() == 0 && it.upper() == 1;
          default -> it.lower() == 0 && it.upper() == Double.POSITIVE_INFINITY;
        };
    int concentration = factor.family().equals("beta_proportion") ? 2 : 1;
    BitSet others = hyperparameters(factor);
    return wholeSupport
        && it.until() - it.from() > 1
        && flow.of(factor.arguments().get(concentration)).varies()
        && !others.intersects(outcome)
        && others.stream().allMatch(i -> i < program.parameters().size() && !mayBeEffects(i));
  }

  private List<Stmt> rewritten(Stmt statement) {
    if (statement instanceof Stmt.Accumulate sum && sum.role() == Stmt.Role.JACOBIAN) {
      return flow.of(sum.term()).parameters.intersects(parameters) ? List.of() : List.of(sum);
    } else if (statement instanceof Stmt.Factor it && replaced.contains(it.value())) {
      Code code = program.code();
      return program.write(() -> code.assign(it.value(), squares(Factor.of(it)).times(-0.5)));
    }
    return List.of(statement);
  }

  /** The sum of the squared, standardized distances from the mode. */
  private Expr squares(Factor factor) {
    List<Tensor> arguments = new ArrayList<>();
    factor.arguments().forEach(each -> arguments.add(((Tensor) each).toReal()));
    Code code = program.code();
    if (factor.family().equals("dirichlet")) {
      Tensor rows = arguments.get(arguments.getFirst().rank() > 1 ? 0 : 1);
      return code.sum(
          rows.rank() > 1 ? rows.dim(0) : Expr.of(1),
          row -> ofSimplex(vector(arguments.get(0), row), vector(arguments.get(1), row)));
    }
    return code.sum(
        arguments.stream().max(Comparator.comparingInt(Tensor::rank)).orElseThrow().count(),
        i ->
            ofScalar(
                factor.family(),
                arguments.stream().map(it -> it.rank() == 0 ? it.scalar() : it.flat(i)).toList()));
  }

  private static Tensor vector(Tensor vectors, Expr row) {
    return vectors.rank() > 1 ? vectors.part(row) : vectors;
  }

  private static Expr ofScalar(String family, List<Expr> arguments) {
    Expr y = arguments.get(0);
    Expr a = arguments.get(1);
    Expr b = arguments.get(2);
    return switch (family) {
      case "gamma" -> y.log().minus(a.over(b).log()).square().times(a);
      case "inv_gamma" -> y.log().minus(b.over(a).log()).square().times(a);
      case "beta" -> ofShare(y, a, b);
      default -> ofShare(y, a.times(b), a.oneMinus().times(b));
    };
  }

  private static Expr ofShare(Expr y, Expr a, Expr b) {
    Expr distance = y.over(y.oneMinus()).log().minus(a.over(b).log());
    return distance.square().times(a.times(b).over(a.plus(b)));
  }

  /** The logarithms are known up to a shift, which their weighted mean takes out. */
  private Expr ofSimplex(Tensor y, Tensor alpha) {
    Code code = program.code();
    UnaryOperator<Expr> distance =
        k -> y.at(k).over(y.at(Expr.of(0))).log().minus(alpha.at(k).log());
    Expr size = y.dim(0);
    Expr sum = code.sum(size, k -> distance.apply(k).times(alpha.at(k)));
    return code.sum(size, k -> distance.apply(k).square().times(alpha.at(k)))
        .minus(sum.square().over(code.sum(size, alpha::at)));
  }
}
