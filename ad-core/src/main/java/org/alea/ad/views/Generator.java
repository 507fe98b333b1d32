package org.alea.ad.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** Draws the outcome of a factor row by row, with the generator of its family. */
final class Generator {
  /** A truncation that takes more draws than this holds too little mass to draw from so. */
  private static final int MOST_ATTEMPTS = 100_000;

  private static final int MOST_PARAMETERS = 8;

  private final Code code;
  private final Factor factor;

  /** The sizes that count the rows. */
  private final List<Expr> rows;

  /** A bit for each parameter that has an element for each row. */
  private final int perRow;

  /** Whether the family has no generator, so that its probabilities are summed. */
  private final boolean enumerated;

  private Generator(Code code, Factor factor, List<Expr> rows, int perRow, boolean enumerated) {
    this.enumerated = enumerated;
    this.code = code;
    this.factor = factor;
    this.rows = rows;
    this.perRow = perRow;
  }

  /** Finds how the arguments divide into rows, unless the family has no generator for them. */
  static Optional<Generator> of(FactoredProgram program, Factor factor) {
    return of(program, factor, false);
  }

  /** The same for integers whose family has only a mass function. */
  static Optional<Generator> byEnumeration(FactoredProgram program, Factor factor) {
    return factor.outcome() instanceof Tensor it && it.type().isInteger() && it.rank() <= 1
        ? of(program, factor, true)
        : Optional.empty();
  }

  private static Optional<Generator> of(
      FactoredProgram program, Factor factor, boolean enumerated) {
    int parameters = factor.arguments().size() - 1;
    if (!factor.isDensity()
        || !(factor.outcome() instanceof Tensor outcome)
        || parameters > MOST_PARAMETERS) {
      return Optional.empty();
    }
    for (int leading = Math.min(1, outcome.rank()); leading >= 0; leading--) {
      for (int perRow = leading == 0 ? 0 : (1 << parameters) - 1; perRow >= 0; perRow--) {
        Generator trial =
            new Generator(
                program.code(), factor, outcome.dims().subList(0, leading), perRow, enumerated);
        boolean[] fits = {false};
        program.write(() -> fits[0] = trial.fits());
        if (fits[0]) {
          return Optional.of(trial);
        }
      }
    }
    return Optional.empty();
  }

  private boolean fits() {
    for (int i = 1; i < factor.arguments().size(); i++) {
      boolean divided = (perRow >> (i - 1) & 1) == 1;
      if (divided && !(factor.arguments().get(i) instanceof Tensor it && it.rank() > 0)) {
        return false;
      }
    }
    Expr[] index = rows.stream().map(size -> new Index(Expr.of(0), size)).toArray(Expr[]::new);
    Row row = row(index);
    if (enumerated) {
      return row.outcome.rank() == 0 && row.at("_lpmf", row.outcome) != null;
    }
    return row.call() instanceof Tensor drawn && drawn.rank() == row.outcome.rank();
  }

  /** Whether each row is one number. */
  boolean isByCells() {
    return rows.size() == ((Tensor) factor.outcome()).rank();
  }

  /** Writes something for each row. */
  void forEachRow(Consumer<Row> body) {
    code.forEach(rows, index -> body.accept(row(index)));
  }

  private Row row(Expr[] index) {
    Tensor whole = (Tensor) factor.outcome();
    List<Value> parameters = new ArrayList<>();
    for (int i = 1; i < factor.arguments().size(); i++) {
      Value argument = factor.arguments().get(i);
      Value own = (perRow >> (i - 1) & 1) == 1 ? ((Tensor) argument).part(index) : argument;
      parameters.add(
          own instanceof Tensor it && it.rank() == 0 ? Tensor.of(code.let(it.scalar())) : own);
    }
    return new Row(index.length == 0 ? whole : whole.part(index), parameters);
  }

  /** One outcome with its parameters. */
  final class Row {
    final Tensor outcome;
    final List<Value> parameters;

    private Row(Tensor outcome, List<Value> parameters) {
      this.outcome = outcome;
      this.parameters = parameters;
    }

    private @Nullable Value call() {
      List<Value> arguments = new ArrayList<>(parameters);
      if (enumerated) {
        UnaryOperator<Expr> logMass = k -> Objects.requireNonNull(at("_lpmf", Tensor.of(k)));
        return Tensor.of(Enumeration.draw(code, logMass, outcome.scalar()));
      } else if (factor.family().equals("binomial_logit")) {
        arguments.set(1, ((Tensor) arguments.get(1)).map(Expr::invLogit));
        return factor.library().call("binomial_rng", arguments);
      }
      // These generators take a size that the density reads off its outcome.
      if (factor.family().contains("multinomial") && outcome.rank() == 1) {
        arguments.add(
            Tensor.of(code.fold(outcome.dim(0), Expr.of(0), (sum, k) -> sum.plus(outcome.at(k)))));
      } else if (factor.family().startsWith("lkj_corr") && outcome.rank() == 2) {
        arguments.addFirst(Tensor.of(outcome.dim(0)));
      }
      return factor.library().call(factor.family() + "_rng", arguments);
    }

    /** A function of the family, such as {@code _lcdf}, at a value; null if it has none. */
    @Nullable Expr at(String suffix, Tensor value) {
      List<Value> arguments = new ArrayList<>(parameters);
      arguments.addFirst(value);
      return factor.library().call(factor.family() + suffix, arguments) instanceof Tensor result
          ? code.let(result.scalar())
          : null;
    }

    /** A draw, which for one number lies within some bounds; each is infinite if there is none. */
    Tensor draw(Expr lower, Expr upper) {
      if (outcome.rank() > 0
          || (lower.is(Double.NEGATIVE_INFINITY) && upper.is(Double.POSITIVE_INFINITY))) {
        Tensor drawn = (Tensor) Objects.requireNonNull(call());
        return drawn.rank() == 0 ? drawn : code.store(drawn);
      }
      Register drawn = code.variable("", Expr.of(0.0));
      Register attempts = code.variable("", Expr.of(0));
      Register outside = code.variable("", Expr.of(1));
      code.repeatWhile(
          outside,
          () -> {
            code.assign(attempts, attempts.plus(1));
            code.rejectUnless(
                attempts.le(Expr.of(MOST_ATTEMPTS)),
                "too little of the distribution lies within its bounds to draw from it");
            code.assign(drawn, ((Tensor) Objects.requireNonNull(call())).scalar());
            code.assign(outside, drawn.ge(lower).and(drawn.le(upper)).not());
          });
      return Tensor.of(drawn);
    }

    Expr lower() {
      return Objects.requireNonNullElse(factor.lower(), Expr.of(Double.NEGATIVE_INFINITY));
    }

    Expr upper() {
      return Objects.requireNonNullElse(factor.upper(), Expr.of(Double.POSITIVE_INFINITY));
    }
  }

  /** The element of memory that a value is, through conversions and copies; or null. */
  static @Nullable Load place(Expr value, Flow flow) {
    return switch (value) {
      case Load load -> load;
      case Apply it when it.is(Op.TO_REAL) -> place(it.operand(0), flow);
      case Register it
          when flow.writers(it).size() == 1
              && flow.writers(it).getFirst() instanceof Stmt.Assign copy ->
          place(copy.value(), flow);
      default -> null;
    };
  }

  /** The memory that a factor's outcome is a part of; or null if it is computed. */
  static @Nullable Buffer memory(FactoredProgram program, Factor factor, Flow flow) {
    if (!(factor.outcome() instanceof Tensor outcome)) {
      return null;
    }
    Expr[] index =
        outcome.dims().stream().map(size -> new Index(Expr.of(0), size)).toArray(Expr[]::new);
    List<Expr> element = new ArrayList<>();
    program.write(() -> element.add(outcome.at(index)));
    Load load = place(element.getFirst(), flow);
    return load == null ? null : load.buffer();
  }
}
