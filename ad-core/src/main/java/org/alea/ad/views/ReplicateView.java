package org.alea.ad.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.factors.Addend;
import org.alea.ad.factors.Contributions;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.factors.Pruning;
import org.alea.ad.factors.Sources;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.api.InputException;
import org.alea.api.Variable;
import org.jspecify.annotations.Nullable;

/** The likelihood with a draw in the place of each observation's density. */
public final class ReplicateView {
  private final FactoredProgram program;
  private final Flow flow;
  private final Contributions contributions;
  private final Map<Buffer, Buffer> replicates = new LinkedHashMap<>();
  private final Map<Register, Generator> generators = new HashMap<>();
  private final Set<String> reads = new TreeSet<>();
  private final Set<String> only;
  private @Nullable Site filledIn;
  private String conditioning = "";

  /**
   * Finds a generator for each observation.
   *
   * @throws InputException naming the line of one that has none
   */
  public ReplicateView(FactoredProgram likelihood) {
    this(likelihood, Set.of());
  }

  /** The same for some variables alone, unless none is named. */
  ReplicateView(FactoredProgram likelihood, Set<String> only) {
    this.only = only;
    program = likelihood;
    flow = new Flow(likelihood);
    contributions = new Contributions(flow);
    Stmts.visit(
        likelihood.body(),
        statement -> {
          if (statement instanceof Stmt.Accumulate addition) {
            find(addition);
          }
        });
    if (replicates.isEmpty() && filledIn != null) {
      throw refusal(filledIn, "its outcome is partly data and partly parameters");
    } else if (replicates.isEmpty()) {
      throw new InputException("the program observes no variable of its data");
    }
    for (Stmt.Factor factor : flow.factors()) {
      if (generators.containsKey(factor.value())) {
        checkIndependence(factor);
      }
    }
  }

  private void find(Stmt.Accumulate addition) {
    Sources sources = flow.of(addition.term());
    // A CDF by itself may be the normalizer of any of them.
    if (!only.isEmpty()
        && sources.values.stream().noneMatch(data -> only.contains(data.name()))
        && sources.factors.stream()
            .allMatch(it -> Factor.of(Objects.requireNonNull(flow.factor(it))).isDensity())) {
      return;
    }
    for (Contributions.Part part : contributions.of(addition)) {
      for (Addend other : part.others()) {
        if (flow.of(other.value()).varies()) {
          throw refusal(addition.site(), "it is not written as the density of a distribution");
        }
      }
      if (part.weighted() && conditioning.isEmpty()) {
        conditioning = addition.site().locate("the observations have weights");
      }
      part.factors().forEach(this::find);
    }
  }

  private void find(Stmt.Factor statement) {
    Factor factor = Factor.of(statement);
    if (!factor.isDensity()) {
      throw refusal(factor.site(), "it censors or truncates them by a CDF; T[,] can be drawn from");
    }
    Buffer data = Generator.memory(program, factor, flow);
    if (data != null && !data.isData() && flow.of(factor.outcome()).isFilledIn()) {
      conditioning = factor.site().locate("this outcome has missing values that are parameters");
      filledIn = factor.site();
      return;
    }
    boolean ofParts = factor.kind() == Factor.Kind.DENSITY || !isScalar(factor.outcome());
    Optional<Generator> generator =
        Generator.of(program, factor)
            .or(
                () ->
                    ofParts && isSumOfDensities(statement)
                        ? Optional.empty()
                        : Generator.byEnumeration(program, factor));
    if (generator.isPresent() && data != null && data.isData()) {
      replicates.computeIfAbsent(data, _ -> new Buffer(data.name(), false, data.length()));
      generators.put(statement.value(), generator.get());
    } else if (generator.isPresent()) {
      throw refusal(factor.site(), "its outcome is not a variable of the data");
    } else if (isSumOfDensities(statement)) {
      find(
          new Stmt.Accumulate(
              statement.value(),
              Objects.requireNonNull(Addend.written(statement.body().getLast())),
              Stmt.Role.LIKELIHOOD,
              factor.site()));
    } else {
      throw refusal(
          factor.site(),
          "there is no %s_rng with the same parameters; define one".formatted(factor.family()));
    }
  }

  private static boolean isScalar(Value outcome) {
    return outcome instanceof Tensor it && it.rank() == 0;
  }

  /** As a regression's density is, and one that only passes its arguments on. */
  private boolean isSumOfDensities(Stmt.Factor statement) {
    Sources outcome = flow.of(Factor.of(statement).outcome());
    return Stmts.any(statement.body(), Stmt.Factor.class::isInstance)
        && !Stmts.any(
            statement.body(),
            inner ->
                inner instanceof Stmt.If branch
                    && !Collections.disjoint(flow.of(branch.condition()).values, outcome.values));
  }

  private void checkIndependence(Stmt.Factor statement) {
    Factor factor = Factor.of(statement);
    Sources control = flow.context(statement).control();
    if (!Collections.disjoint(control.choices, replicates.keySet())) {
      throw refusal(factor.site(), "the observations themselves decide whether it runs");
    }
    Sources outcome = flow.of(factor.outcome());
    note(control.choices);
    note(outcome.choices);
    note(factor.family().contains("multinomial") ? outcome.values : Set.of());
    Stream.of(factor.lower(), factor.upper())
        .filter(Objects::nonNull)
        .forEach(bound -> note(flow.of(bound).values));
    for (Value parameter : factor.arguments().subList(1, factor.arguments().size())) {
      Sources sources = flow.of(parameter);
      note(sources.values);
      note(sources.choices);
      for (Buffer observed : replicates.keySet()) {
        if (conditioning.isEmpty()
            && (sources.values.contains(observed) || sources.choices.contains(observed))) {
          conditioning =
              factor.site().locate("this distribution reads the observed " + observed.name());
        }
      }
    }
  }

  private void note(Set<Buffer> data) {
    data.forEach(buffer -> reads.add(buffer.name()));
  }

  /** The names of the data on which the draws depend. */
  public Set<String> reads() {
    return reads;
  }

  private static InputException refusal(Site site, String reason) {
    return new InputException(
        site.locate("no observations can be drawn from this statement: " + reason));
  }

  /** The observed variables, in the order of the procedure's outputs. */
  public List<Variable> variables() {
    List<Variable> variables = new ArrayList<>();
    for (Buffer data : replicates.keySet()) {
      int[] sizes = program.dataSizes().getOrDefault(data, new int[] {data.length()});
      variables.add(Variable.of(data.name(), Variable.Role.GENERATED, sizes));
    }
    return variables;
  }

  /** Why the draws are no new data set from the model; empty if they are one. */
  public String conditioning() {
    return conditioning;
  }

  /** From a position to a draw of each variable, with the last index fastest. */
  public Procedure procedure() {
    Code code = program.code();
    List<Stmt> body =
        new ArrayList<>(
            program.write(
                () -> {
                  for (Buffer output : replicates.values()) {
                    Expr length = Expr.of(output.length());
                    code.emit(new Stmt.Allocate(output, length));
                    code.loop(
                        length, i -> code.emit(new Stmt.Store(output, i, Expr.of(Double.NaN))));
                  }
                }));
    body.addAll(
        Stmts.replace(
            Pruning.withoutTarget(program.body()),
            each ->
                each instanceof Stmt.Factor it && generators.containsKey(it.value())
                    ? draws(it)
                    : List.of(each)));
    List<Buffer> outputs = List.copyOf(replicates.values());
    return new Procedure("replicates", List.of(program.input()), outputs)
        .define(DeadCode.remove(program.expand(body), outputs));
  }

  private List<Stmt> draws(Stmt.Factor statement) {
    Code code = program.code();
    return program.write(
        () -> {
          code.setSite(statement.meaning().site());
          code.assign(statement.value(), Expr.of(0.0));
          Objects.requireNonNull(generators.get(statement.value()))
              .forEachRow(row -> store(code, row));
        });
  }

  private void store(Code code, Generator.Row row) {
    Tensor drawn = row.draw(row.lower(), row.upper());
    code.forEach(
        row.outcome.dims(),
        index -> {
          Load place = Objects.requireNonNull(Generator.place(row.outcome.at(index), flow));
          Buffer output = Objects.requireNonNull(replicates.get(place.buffer()));
          code.emit(new Stmt.Store(output, place.position(), drawn.at(index).toReal()));
        });
  }
}
