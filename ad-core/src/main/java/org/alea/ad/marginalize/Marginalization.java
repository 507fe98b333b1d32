package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.factors.Pruning;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Renaming;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;

/** A density with its integer parameters summed out, and the code that draws them back. */
public final class Marginalization {
  private final FactoredProgram program;
  private final Elements elements;
  private final IntegerTerms arranged;
  private final List<Scopes.Term> terms = new ArrayList<>();
  private final List<Sweep> sweeps = new ArrayList<>();
  private final List<DistinctTerms> distinct = new ArrayList<>();
  private final Formulas formulas;
  private final EliminationPlan plan;
  private final Site site;

  /**
   * Plans the sum.
   *
   * @throws InputException if it is too large
   */
  public Marginalization(FactoredProgram program) {
    this.program = program;
    elements = new Elements(program.integers());
    arranged = new IntegerTerms(program, elements);
    Map<Integer, List<Scopes.Term>> byStatement = new TreeMap<>();
    int spare = elements.count();
    for (int at = 0; at < arranged.body.size(); at++) {
      for (Scopes.Term term : arranged.scopes.terms.get(at)) {
        if (arranged.isTerm(term.statement())) {
          // A row that reads no integer, beside others that do, is a set of its own.
          terms.add(
              term.scope().length > 0
                  ? term
                  : new Scopes.Term(term.statement(), new int[] {spare++}));
          byStatement.computeIfAbsent(at, _ -> new ArrayList<>()).add(terms.getLast());
        }
      }
    }
    plan = new EliminationPlan(terms, elements);
    formulas = new Formulas(arranged);
    byStatement.forEach(
        (at, own) ->
            DistinctTerms.of(arranged, formulas, at, own, plan)
                .ifPresentOrElse(
                    distinct::addAll, () -> sweeps.add(new Sweep(arranged, at, own, elements))));
    site =
        terms.isEmpty() ? program.integers().getFirst().site() : terms.getLast().statement().site();
  }

  /** What is summed and at what cost, in a sentence. */
  public String description() {
    return String.format(
        Locale.ROOT,
        "Summed out %s (integers: %,d; independent sets: %,d; most at once: %d; terms for a"
            + " gradient: %,d)",
        program.integers().stream().map(IntegerParameter::name).collect(Collectors.joining(", ")),
        elements.count(),
        IntStream.range(0, elements.count()).map(plan::set).distinct().count(),
        1 + Arrays.stream(plan.steps).mapToInt(step -> step.others().length).max().orElse(0),
        sweeps.stream().mapToLong(Sweep::work).sum()
            + distinct.stream().mapToLong(DistinctTerms::work).sum());
  }

  /** The density of the other parameters. */
  public FactoredProgram density() {
    Optional<List<Stmt>> table = LabelTable.of(arranged, formulas, elements, site);
    if (table.isPresent()) {
      return finish(table.get());
    }
    Code code = new Code();
    code.setSite(site);
    Tensor totals = eliminate(code, fill(code, false).getFirst());
    code.emit(
        new Stmt.Accumulate(
            arranged.target, code.sum(totals.dims(), totals::at), Stmt.Role.UNKNOWN, site));
    return finish(Stream.concat(arranged.rest().stream(), code.statements().stream()).toList());
  }

  /**
   * Of a program whose terms have their roles: the probability of the observations given the other
   * parameters. Each set of integers with all that reads them is one row.
   */
  public FactoredProgram likelihood() {
    Code code = new Code();
    code.setSite(site);
    List<Tensor> tables = fill(code, true);
    Tensor joint = eliminate(code, tables.getFirst());
    Tensor prior = eliminate(code, tables.getLast());
    Buffer rows =
        Buffer.of(
            "",
            terms.stream()
                .filter(
                    term ->
                        term.statement().role() == Stmt.Role.LIKELIHOOD
                            && !arranged.guards.contains(term.statement()))
                .mapToInt(term -> plan.set(term.scope()[0]))
                .distinct()
                .toArray());
    code.loop(
        Expr.of(rows.length()),
        i ->
            code.emit(
                new Stmt.Accumulate(
                    arranged.target,
                    joint.at(rows.at(i)).minus(prior.at(rows.at(i))),
                    Stmt.Role.LIKELIHOOD,
                    site)));
    List<Stmt> rest =
        Stmts.replace(
            arranged.rest(),
            each ->
                each instanceof Stmt.Accumulate it && it.role() != Stmt.Role.LIKELIHOOD
                    ? List.of()
                    : List.of(each));
    return finish(Stream.concat(rest.stream(), code.statements().stream()).toList());
  }

  private FactoredProgram finish(List<Stmt> body) {
    List<Stmt> whole = new ArrayList<>(body);
    whole.addAll(program.body().subList(program.body().size() - 2, program.body().size()));
    return program
        .withIntegers(List.of())
        .withBody(DeadCode.remove(whole, program.density().outputs()));
  }

  /** Writes the tables of all terms, and after them perhaps those of the prior's alone. */
  private List<Tensor> fill(Code code, boolean withPrior) {
    List<Tensor> tables = new ArrayList<>();
    for (int i = 0; i < (withPrior ? 2 : 1); i++) {
      tables.add(
          code.copyOf(
              Tensor.lazy(Type.VECTOR, List.of(Expr.of(plan.given + 1)), _ -> Expr.of(0.0))));
    }
    List<Buffer> buffers =
        tables.stream().map(table -> Objects.requireNonNull(table.storage()).buffer()).toList();
    Function<Stmt.Role, List<Buffer>> ofRole =
        role -> role == Stmt.Role.LIKELIHOOD ? buffers.subList(0, 1) : buffers;
    sweeps.forEach(sweep -> sweep.write(plan, ofRole).forEach(code::emit));
    distinct.forEach(each -> each.write(code, ofRole));
    return tables;
  }

  private KernelCall call(Code code, Tensor tables) {
    EliminationPlan own = plan;
    return code.call("the sum over integers", () -> new EliminationKernel(own)).inputs(tables);
  }

  private Tensor eliminate(Code code, Tensor tables) {
    return call(code, tables).run(Type.VECTOR, Expr.of(plan.totals.length));
  }

  /** Code that draws the integers jointly into their buffers, given the position in another. */
  public List<Stmt> draws(Buffer position) {
    Code code = new Code();
    code.setSite(site);
    KernelCall call = call(code, fill(code, false).getFirst()).impure();
    call.output(Type.VECTOR, Expr.of(plan.totals.length));
    Tensor drawn = call.output(Type.INT.withArrayRank(1), Expr.of(elements.count()));
    call.run();
    Set<Buffer> results = new HashSet<>();
    for (IntegerParameter it : program.integers()) {
      Expr length = Expr.of(it.lower().length);
      Buffer lower = Buffer.of("", it.lower());
      code.emit(new Stmt.Allocate(it.values(), length));
      code.loop(
          length,
          i ->
              code.emit(
                  new Stmt.Store(
                      it.values(), i, lower.at(i).plus(drawn.at(i.plus(elements.first(it)))))));
      results.add(it.values());
    }
    List<Stmt> body =
        new ArrayList<>(
            Pruning.withoutTarget(Pruning.withoutRejections(program.expand(arranged.rest()))));
    body.addAll(code.statements());
    return Stmts.reading(
        Renaming.of(DeadCode.remove(body, results), results),
        it -> it.equals(program.input()) ? position : it);
  }
}
