package org.alea.ad.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.factors.MissingOutcome;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Renaming;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.api.InputException;

/** Takes the missing cells of outcomes out of a likelihood, and draws them afterwards. */
public final class MissingOutcomes {
  private final FactoredProgram program;
  private final Flow flow;
  private final Map<String, MissingOutcome> missing = new HashMap<>();

  /** For a program with traced data. */
  public MissingOutcomes(FactoredProgram program, List<MissingOutcome> outcomes) {
    this.program = program;
    flow = new Flow(program);
    outcomes.forEach(outcome -> missing.put(outcome.variable(), outcome));
  }

  /**
   * The program without the densities of those cells.
   *
   * @throws InputException naming the line of one that can't be taken apart by cells
   */
  public FactoredProgram without() {
    return program.withBody(without(program.body()));
  }

  private List<Stmt> without(List<Stmt> block) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      Buffer data =
          statement instanceof Stmt.Factor it
              ? Generator.memory(program, Factor.of(it), flow)
              : null;
      if (data != null && data.isData() && missing.containsKey(data.name())) {
        int[] present = new int[data.length()];
        Arrays.fill(present, 1);
        Arrays.stream(Objects.requireNonNull(missing.get(data.name())).cells())
            .forEach(cell -> present[cell] = 0);
        result.addAll(
            program.write(() -> observe((Stmt.Factor) statement, Buffer.of("", present))));
      } else {
        result.add(Stmts.mapBlocks(statement, this::without));
      }
    }
    return result;
  }

  private Expr isPresent(Tensor outcome, Buffer present) {
    return present.at(Objects.requireNonNull(Generator.place(outcome.scalar(), flow)).position());
  }

  private void observe(Stmt.Factor statement, Buffer present) {
    Code code = program.code();
    Factor factor = Factor.of(statement);
    code.setSite(factor.site());
    if (factor.outcome() instanceof Tensor one && one.rank() == 0) {
      code.when(
          isPresent(one, present),
          () -> code.emit(statement),
          () -> code.assign(statement.value(), Expr.of(0.0)));
      return;
    }
    if (factor.isTruncated()) {
      throw refusal(factor);
    }
    Optional<Generator> drawn = Generator.of(program, factor).filter(Generator::isByCells);
    List<Stmt> inner = drawn.isPresent() ? statement.body() : without(statement.body());
    if (!inner.equals(statement.body())) {
      code.emit(new Stmt.Factor(factor, statement.value(), inner));
      return;
    }
    Generator rows =
        drawn.or(() -> Generator.byEnumeration(program, factor)).orElseThrow(() -> refusal(factor));
    List<Stmt> body =
        code.capture(
            () -> {
              Register total = code.variable(Code.ROWS, Expr.of(0.0));
              rows.forEachRow(
                  row ->
                      code.when(
                          isPresent(row.outcome, present),
                          () -> code.assign(total, total.plus(density(row)))));
              code.assign(statement.value(), total);
            });
    code.emit(new Stmt.Factor(factor, statement.value(), body));
  }

  private static Expr density(Generator.Row row) {
    Expr mass = row.outcome.type().isInteger() ? row.at("_lupmf", row.outcome) : null;
    return mass != null ? mass : Objects.requireNonNull(row.at("_lupdf", row.outcome));
  }

  private static InputException refusal(Factor factor) {
    return new InputException(
        factor.site().locate("this density is not one of each cell by itself"));
  }

  /**
   * Code that draws the cells into their buffers, given the position in another.
   *
   * @throws InputException naming the line of a density that they can't be drawn from
   */
  public List<Stmt> draws(Buffer position) {
    ReplicateView view = new ReplicateView(program, missing.keySet());
    if (!view.conditioning().isEmpty()) {
      throw new InputException(view.conditioning());
    }
    Procedure all = view.procedure();
    Code code = new Code();
    all.body().forEach(code::emit);
    Set<Buffer> results = new HashSet<>();
    for (MissingOutcome outcome : missing.values()) {
      Buffer drawn =
          all.outputs().stream()
              .filter(output -> output.name().equals(outcome.variable()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new InputException("no statement that runs observes " + outcome.variable()));
      Buffer cells = Buffer.of("", outcome.cells());
      code.emit(new Stmt.Allocate(outcome.drawn(), Expr.of(cells.length())));
      code.loop(
          Expr.of(cells.length()),
          i -> code.emit(new Stmt.Store(outcome.drawn(), i, drawn.at(cells.at(i)))));
      results.add(outcome.drawn());
    }
    List<Stmt> silent =
        Stmts.replace(
            code.statements(),
            each ->
                each instanceof Stmt.Call it && it.outputs().isEmpty() ? List.of() : List.of(each));
    return Stmts.reading(
        Renaming.of(DeadCode.remove(silent, results), results),
        it -> it.equals(program.input()) ? position : it);
  }
}
