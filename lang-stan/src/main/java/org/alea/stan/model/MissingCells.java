package org.alea.stan.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.factors.MissingOutcome;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Variable;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.alea.stan.lowering.LoweringContext;

/** The missing values of one variable of the data, as unknowns of the model. */
final class MissingCells {
  private static final Set<String> SIZES = Set.of("size", "rows", "cols", "num_elements", "dims");

  /** What becomes of them. */
  enum Treatment {
    LEFT_OUT("left out of the likelihood and drawn afterwards"),
    PARAMETERS("inferred as parameters"),
    SUMMED_OUT("summed out");

    final String words;

    Treatment(String words) {
      this.words = words;
    }
  }

  final String name;
  final Treatment treatment;

  /** The unknowns as a variable of their own, under a name that no program has. */
  final Statement.Declaration unknowns;

  private final DataValue given;
  private final int[] cells;
  private final Buffer drawn;

  /**
   * Decides what to do with them.
   *
   * @param kept why outcomes can't leave the likelihood, if that has been tried
   * @throws InputException if the program does not allow any treatment
   */
  MissingCells(
      Program program, Statement.Declaration declaration, Data data, Optional<String> kept) {
    name = declaration.name();
    given = data.find(name).orElseThrow();
    cells = given.missing();
    drawn = new Buffer(name, false, cells.length);
    String place = data.source(name) + ", " + given.problem().orElseThrow() + ".\n";
    Constraint constraint = DeclaredTensor.of(declaration).getFirst().constraint();
    boolean integer = declaration.type().unsized().base() == BaseType.INT;
    Optional<Position> early =
        Stream.of(program.data(), program.transformedData(), program.parameters())
            .flatMap(List::stream)
            .filter(it -> reads(it, false) > 0)
            .map(Statement::position)
            .findFirst();
    if (early.isPresent() || constraint instanceof Constraint.Structure) {
      throw new InputException(
          place
              + early
                  .map(
                      at ->
                          at
                              + " computes with '"
                              + name
                              + "' before the model runs. To have its missing values inferred, do"
                              + " that in the model block")
                  .orElse(
                      "The constraint of '"
                          + name
                          + "' ties its elements together, so they can't be inferred"));
    }
    Statement all =
        new Statement.Block(
            declaration.position(),
            Syntax.joined(program.transformedParameters(), program.model()));
    if (reads(all, false) == reads(all, true)) {
      throw new InputException(
          place
              + "Or have them inferred, by giving '%s' a distribution in the model block, such as: %1$s ~ %s;"
                  .formatted(name, integer ? "poisson(rate)" : "normal(0, 1)"));
    }
    boolean bounded =
        constraint instanceof Constraint.Bounds it && it.lower() != null && it.upper() != null;
    if (reads(all, true) == 0 && reads(all, false) == 1 && kept.isEmpty()) {
      treatment = Treatment.LEFT_OUT;
    } else if (integer && !bounded) {
      throw new InputException(
          place
              + "Or have them summed out, by giving '%s' both bounds at %s. They can't just leave the likelihood: %s"
                  .formatted(name, declaration.position(), kept.orElse("other terms read them")));
    } else {
      treatment = integer ? Treatment.SUMMED_OUT : Treatment.PARAMETERS;
    }
    Expression count = new Expression.IntLiteral(declaration.position(), cells.length);
    SizedType element =
        new SizedType.Basic(integer ? BaseType.INT : BaseType.REAL, List.of(), constraint);
    unknowns =
        new Statement.Declaration(
            declaration.position(),
            new SizedType.Array(List.of(count), element),
            "missing " + name,
            null);
  }

  /**
   * How often one run of a statement may read the values, perhaps not counting densities of them.
   */
  private int reads(Statement statement, boolean apartFromOutcomes) {
    int count =
        Syntax.expressions(statement).stream().mapToInt(it -> reads(it, apartFromOutcomes)).sum();
    if (apartFromOutcomes
        && statement instanceof Statement.Tilde tilde
        && isOutcome(tilde.outcome())) {
      count--;
    }
    IntStream inner =
        Syntax.children(statement).stream().mapToInt(it -> reads(it, apartFromOutcomes));
    return count + (statement instanceof Statement.If ? inner.max().orElse(0) : inner.sum());
  }

  private int reads(Expression node, boolean apartFromOutcomes) {
    if (node instanceof Expression.Call call && SIZES.contains(call.name())) {
      return 0;
    }
    int count = node.children().stream().mapToInt(it -> reads(it, apartFromOutcomes)).sum();
    if (node instanceof Expression.Call call
        && call.name().matches(".*_lu?p[dm]f")
        && isOutcome(call.arguments().getFirst())) {
      return apartFromOutcomes ? count - 1 : count;
    }
    return count + (node instanceof Expression.Variable it && it.name().equals(name) ? 1 : 0);
  }

  private boolean isOutcome(Expression outcome) {
    return (outcome instanceof Expression.Call call && call.name().startsWith("to_"))
        ? isOutcome(call.arguments().getFirst())
        : name.equals(Syntax.root(outcome));
  }

  /** The data with a value in each missing cell that passes the declaration's checks. */
  DataValue filled() {
    double[] numbers = given.reals().clone();
    double any = Arrays.stream(numbers).filter(it -> !Double.isNaN(it)).min().orElse(1);
    Arrays.stream(cells).forEach(cell -> numbers[cell] = any);
    return DataValue.of(numbers, given.dims());
  }

  /** The unknowns as columns under their places in the data, such as {@code y.6}. */
  Variable variable() {
    int[] dims = given.dims();
    List<String> columns = new ArrayList<>();
    for (int cell : cells) {
      StringBuilder indices = new StringBuilder();
      for (int i = dims.length - 1, rest = cell; i >= 0; rest /= dims[i--]) {
        indices.insert(0, "." + (rest % dims[i] + 1));
      }
      columns.add(name + indices);
    }
    Variable variable =
        Variable.withColumns(
            name,
            treatment == Treatment.PARAMETERS ? Variable.Role.PARAMETER : Variable.Role.GENERATED,
            columns);
    return treatment == Treatment.SUMMED_OUT ? variable.summedOut() : variable;
  }

  MissingOutcome outcome() {
    return new MissingOutcome(name, cells, drawn);
  }

  /** Declares the unknowns that were left out, once they have been drawn. */
  void declareDrawn(LoweringContext context) {
    context.variables.bind(
        unknowns.name(),
        Tensor.stored(
            Type.REAL.withArrayRank(1), List.of(Expr.of(cells.length)), drawn, Expr.of(0)));
  }

  /** From here on the variable has the unknowns in its missing cells. */
  void fillIn(LoweringContext context) {
    Code code = context.code;
    Tensor known = (Tensor) context.variables.get(name);
    Tensor values = (Tensor) context.variables.get(unknowns.name());
    Tensor copy =
        code.copyOf(
            known.reshape(
                known.type().isInteger() ? Type.INT.withArrayRank(1) : Type.VECTOR,
                List.of(known.count())));
    Buffer places = Buffer.of("", cells);
    code.loop(
        Expr.of(cells.length),
        i ->
            code.set(
                copy,
                known.type().isInteger() && !values.type().isInteger()
                    ? Op.TO_INT.of(values.at(i))
                    : values.at(i),
                places.at(i)));
    context.variables.bind(
        name,
        known.rank() == 0
            ? Tensor.of(copy.at(Expr.of(0)))
            : copy.reshape(known.type(), known.dims()));
  }

  /** How many were treated in which way. */
  String description() {
    return "%,d of %s %s".formatted(cells.length, name, treatment.words);
  }
}
