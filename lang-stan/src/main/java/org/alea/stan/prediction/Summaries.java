package org.alea.stan.prediction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Rewriting;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/** Rewrites the expressions of one scope to read summaries of the rows from the fit's twins. */
final class Summaries {
  private final Findings findings;
  private final RowShapes shapes;
  private final Predicate<String> differs;
  private final Predicate<String> isData;

  /** The variables that have twins. */
  final Set<String> twinned;

  /** The variables whose twins, if any, don't match the row at hand. */
  final Set<String> unmatched = new HashSet<>();

  /** Where the latest expression mixes the rows, if it does. */
  @Nullable Position mixing;

  Summaries(
      Findings findings,
      RowShapes shapes,
      Set<String> twinned,
      Predicate<String> differs,
      Predicate<String> isData) {
    this.findings = findings;
    this.shapes = shapes;
    this.twinned = twinned;
    this.differs = differs;
    this.isData = isData;
  }

  /**
   * The expression for new rows.
   *
   * @param fitted whether the density reads it; otherwise only what the density also has changes
   */
  Expression rewrite(Expression node, boolean fitted) {
    if (node instanceof Expression.Variable || node.children().isEmpty()) {
      return node;
    }
    if (node instanceof Expression.Call call && findings.checked.hasCallback(call)) {
      return Rewriting.operands(node, operand -> rewrite(operand, fitted));
    }
    FunctionDefinition function = node instanceof Expression.Call it ? shapes.definition(it) : null;
    boolean special =
        shapes.isSummary(node)
            || shapes.isMixing(node)
            || (function != null && shapes.hasRows((Expression.Call) node));
    if (special && (fitted || findings.summaries.contains(Syntax.key(node)))) {
      if (Syntax.names(node).stream().allMatch(isData)) {
        findings.summaries.add(Syntax.key(node));
      }
      if (function != null) {
        return call((Expression.Call) node, function);
      }
      if (shapes.isSummary(node) && !Syntax.reads(node, unmatched)) {
        return twin(node);
      }
      // A summary of the rows up to the one at hand, or of those in its group, is its own.
      if (shapes.isMixing(node)) {
        mixing = node.position();
      }
    }
    boolean arithmetic =
        fitted
            && findings.checked.typeOf(node).base() != BaseType.INT
            && (node instanceof Expression.Binary
                || (node instanceof Expression.Call && shapes.isScalar(node)));
    // The number of rows, used as a scale, is a summary too.
    return Rewriting.operands(
        node, part -> arithmetic && shapes.isCount(part) ? twin(part) : rewrite(part, fitted));
  }

  /** A term of the target, in which a sum over the rows is meant for the new ones. */
  Expression term(Expression node) {
    return shapes.isScalar(node) && (shapes.isSummary(node) || node instanceof Expression.Binary)
        ? Rewriting.operands(node, this::term)
        : rewrite(node, true);
  }

  private Expression twin(Expression node) {
    return Rewriting.renamed(
        node, name -> twinned.contains(name) && differs.test(name) ? Twins.of(name) : name);
  }

  /** Calls a copy of the function that takes the twins of its arguments too, if it needs them. */
  private Expression call(Expression.Call call, FunctionDefinition function) {
    Statement.Block body = function.body();
    List<Expression> arguments = new ArrayList<>();
    call.arguments().forEach(argument -> arguments.add(rewrite(argument, true)));
    if (body == null || !findings.open.add(function.name())) {
      return new Expression.Call(call.position(), call.name(), arguments, call.conditioned());
    }
    List<FunctionDefinition.Parameter> parameters = new ArrayList<>(function.parameters());
    Set<String> sources = new HashSet<>();
    Dependence dependence = new Dependence(body.statements());
    RowShapes inner = new RowShapes(findings.checked, dependence, sources, Set.of());
    LockStep scope = new LockStep(findings, inner, dependence, sources, _ -> true, Set.of());
    for (int i = 0; i < call.arguments().size(); i++) {
      Expression argument = call.arguments().get(i);
      FunctionDefinition.Parameter own = parameters.get(i);
      inner.setAxis(own.name(), shapes.axis(argument));
      if (shapes.isCount(argument)) {
        inner.addCount(own.name());
      } else if (own.type() == BaseType.INT) {
        inner.addCounter(own.name());
      }
      if (Syntax.reads(argument, unmatched)) {
        scope.summaries.unmatched.add(own.name());
      } else if (shapes.axis(argument) != RowShapes.NONE || shapes.isCount(argument)) {
        sources.add(own.name());
        scope.summaries.twinned.add(own.name());
        arguments.add(twin(argument));
        parameters.add(
            new FunctionDefinition.Parameter(
                own.position(), own.dataOnly(), own.type(), Twins.of(own.name())));
      }
    }
    List<Statement> statements = scope.block(body.statements());
    findings.open.remove(function.name());
    mixing = scope.undecided.values().stream().findFirst().orElse(mixing);
    Set<String> needed = new Dependence(statements).sources(List.of(Dependence.TARGET));
    if (!scope.undecided.isEmpty() || needed.stream().noneMatch(Twins::isTwin)) {
      List<Expression> plain = arguments.subList(0, call.arguments().size());
      return new Expression.Call(call.position(), call.name(), plain, call.conditioned());
    }
    String name = "like_the_fit" + findings.functions.size() + "__" + function.name();
    Statement.Block rewritten =
        new Statement.Block(body.position(), Twins.pruned(statements, needed));
    findings.functions.add(
        new FunctionDefinition(
            function.position(), function.result(), name, parameters, rewritten));
    return new Expression.Call(call.position(), name, arguments, call.conditioned());
  }
}
