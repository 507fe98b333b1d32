package org.alea.ad.views;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.alea.ad.define.Code;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.factors.Contributions;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.factors.Pruning;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.jspecify.annotations.Nullable;

/**
 * Draws parameters from their priors, whatever the order of the statements. A parameter that is not
 * yet drawn is NaN, and so is all that is computed from it. The program runs again and again, and
 * each time draws those outcomes whose parameters have become numbers.
 */
public final class PriorDrawView {
  private final FactoredProgram program;
  private final Flow flow;
  private final Code code;
  private final Buffer drawn;
  private final Register logDensity = new Register("log density of the draw", false);
  private final Register progress = new Register("progress", true);
  private final Map<Register, Draw> draws = new HashMap<>();
  private final BitSet withPriors = new BitSet();

  private record Draw(Generator generator, FactoredProgram.Parameter parameter) {}

  /** For a prior that reads the parameters' columns. */
  public PriorDrawView(FactoredProgram prior) {
    program = prior;
    flow = new Flow(prior);
    code = prior.code();
    drawn = prior.input();
    Contributions contributions = new Contributions(flow);
    Stmts.visit(
        prior.body(),
        statement -> {
          if (statement instanceof Stmt.Accumulate addition) {
            contributions.of(addition).forEach(part -> part.factors().forEach(this::find));
          }
        });
  }

  private void find(Stmt.Factor statement) {
    Factor factor = Factor.of(statement);
    Optional<Generator> generator = Generator.of(program, factor);
    BitSet outcome = flow.of(factor.outcome()).parameters;
    if (generator.isEmpty()) {
      statement.body().stream()
          .filter(Stmt.Factor.class::isInstance)
          .forEach(it -> find((Stmt.Factor) it));
    } else if (Generator.memory(program, factor, flow) == drawn && outcome.cardinality() == 1) {
      FactoredProgram.Parameter parameter = program.parameters().get(outcome.nextSetBit(0));
      if (fitsStructure(parameter.structure(), factor.family())) {
        draws.put(statement.value(), new Draw(generator.get(), parameter));
        withPriors.or(outcome);
      }
    }
  }

  /** Whether a family's draws can meet a constraint, at least by chance. */
  private static boolean fitsStructure(@Nullable Structure structure, String family) {
    return switch (structure) {
      case null -> true;
      case ORDERED, POSITIVE_ORDERED -> true;
      case SIMPLEX, ROW_STOCHASTIC_MATRIX, COLUMN_STOCHASTIC_MATRIX -> family.equals("dirichlet");
      case CORR_MATRIX -> family.equals("lkj_corr");
      case CHOLESKY_FACTOR_CORR -> family.equals("lkj_corr_cholesky");
      case COV_MATRIX -> family.endsWith("wishart");
      case CHOLESKY_FACTOR_COV -> family.endsWith("wishart_cholesky");
      default -> false;
    };
  }

  /** Of some parameters that stayed NaN, one that is the cause and not just below another. */
  public static FactoredProgram.Parameter firstWithoutPrior(
      FactoredProgram prior, List<FactoredProgram.Parameter> missing) {
    BitSet withPriors = new PriorDrawView(prior).withPriors;
    return missing.stream()
        .filter(parameter -> !withPriors.get(prior.parameters().indexOf(parameter)))
        .findFirst()
        .orElse(missing.getFirst());
  }

  /**
   * From the parameters' columns, with NaN for those to draw, to all of them; and to the log
   * density of what was drawn. What has no prior to draw from stays NaN.
   */
  public Procedure procedure() {
    Buffer given = new Buffer("given", false, drawn.length());
    Buffer density = new Buffer("log density", false, 1);
    List<Stmt> sweep =
        Stmts.replace(
            Pruning.withoutRejections(Pruning.withoutTarget(program.body())), this::inSweep);
    List<Stmt> body =
        program.write(
            () -> {
              Expr length = Expr.of(drawn.length());
              code.emit(new Stmt.Allocate(drawn, length));
              code.loop(length, i -> code.emit(new Stmt.Store(drawn, i, given.at(i))));
              code.assign(logDensity, Expr.of(0.0));
              for (int i = withPriors.nextClearBit(0);
                  i < program.parameters().size();
                  i = withPriors.nextClearBit(i + 1)) {
                drawFlat(program.parameters().get(i));
              }
              code.assign(progress, Expr.of(1));
              code.repeatWhile(
                  progress,
                  () -> {
                    code.assign(progress, Expr.of(0));
                    sweep.forEach(code::emit);
                  });
              code.emit(new Stmt.Allocate(density, Expr.of(1)));
              code.emit(new Stmt.Store(density, Expr.of(0), logDensity));
            });
    List<Buffer> outputs = List.of(drawn, density);
    return new Procedure("prior draws", List.of(given), outputs)
        .define(DeadCode.remove(program.expand(body), outputs));
  }

  private List<Stmt> inSweep(Stmt statement) {
    if (statement instanceof Stmt.Factor factor && draws.containsKey(factor.value())) {
      return program.write(
          () -> {
            code.setSite(factor.meaning().site());
            code.assign(factor.value(), Expr.of(0.0));
            draw(Objects.requireNonNull(draws.get(factor.value())), Factor.of(factor));
          });
    }
    if (statement instanceof Stmt.Call call
        && call.outputLengths().stream().noneMatch(it -> it.is(-1))) {
      return program.write(() -> callIfKnown(call));
    }
    return List.of(statement);
  }

  /** A kernel would reject a matrix that is not yet known. */
  private void callIfKnown(Stmt.Call call) {
    List<Value> inputs = new ArrayList<>();
    for (Slice input : call.inputs()) {
      Type.Dense type = (input.buffer().isInteger() ? Type.INT : Type.REAL).withArrayRank(1);
      inputs.add(Tensor.stored(type, List.of(input.length()), input.buffer(), input.offset()));
    }
    code.when(
        areKnown(inputs),
        () -> code.emit(call),
        () -> {
          for (int i = 0; i < call.outputs().size(); i++) {
            Buffer output = call.outputs().get(i);
            Expr unknown = output.isInteger() ? Expr.of(0) : Expr.of(Double.NaN);
            code.emit(new Stmt.Allocate(output, call.outputLengths().get(i)));
            code.loop(
                call.outputLengths().get(i), k -> code.emit(new Stmt.Store(output, k, unknown)));
          }
        });
  }

  private Expr areKnown(List<Value> values) {
    Register known = code.variable("", Expr.of(1));
    for (Value value : values) {
      for (Tensor leaf : value.leaves()) {
        if (!leaf.isStatic()) {
          code.forEach(
              leaf.dims(), index -> code.assign(known, known.and(leaf.at(index).isNumber())));
        }
      }
    }
    return known;
  }

  private void draw(Draw draw, Factor factor) {
    Structure structure = draw.parameter.structure();
    Expr wasUnknown = code.let(areKnown(List.of(factor.outcome())).not());
    draw.generator.forEachRow(
        row ->
            code.when(
                areKnown(List.of(row.outcome)).not().and(areKnown(row.parameters)),
                () -> drawRow(row, draw.parameter)));
    // Independent draws from one distribution, put in order, are a draw of the ordered vector.
    boolean alike =
        factor.arguments().stream().skip(1).allMatch(it -> it.leaves().getFirst().rank() == 0);
    if ((structure == Structure.ORDERED || structure == Structure.POSITIVE_ORDERED)
        && alike
        && factor.outcome() instanceof Tensor vector
        && vector.rank() == 1) {
      code.when(
          wasUnknown.and(areKnown(List.of(vector))),
          () -> {
            store(
                vector,
                code.copyOf(
                    (Tensor)
                        Objects.requireNonNull(
                            factor.library().call("sort_asc", List.of(vector)))));
            code.assign(logDensity, logDensity.plus(vector.dim(0).plus(1.0).logGamma()));
          });
    }
  }

  private void drawRow(Generator.Row row, FactoredProgram.Parameter parameter) {
    double least = parameter.structure() == Structure.POSITIVE_ORDERED ? 0 : parameter.lower();
    Expr lower = Double.isNaN(least) ? row.lower() : row.lower().max(Expr.of(least));
    Expr upper =
        Double.isNaN(parameter.upper()) ? row.upper() : row.upper().min(Expr.of(parameter.upper()));
    Expr logMass = row.outcome.rank() == 0 ? logMass(row, lower, upper) : null;
    Tensor value =
        logMass == null
            ? row.draw(Expr.of(Double.NEGATIVE_INFINITY), Expr.of(Double.POSITIVE_INFINITY))
            : row.draw(lower, upper);
    store(row.outcome, value);
    Expr own = Objects.requireNonNull(row.at("_lpdf", value));
    code.assign(logDensity, logDensity.plus(logMass == null ? own : own.minus(logMass)));
    code.assign(progress, progress.or(own.isNumber()));
  }

  /** The log probability between two bounds; null where the family has no CDF to tell. */
  private @Nullable Expr logMass(Generator.Row row, Expr lower, Expr upper) {
    Expr mass = Expr.of(1.0);
    // A bound outside the family's support has no tail, and its CDF would reject it.
    for (int side = 0; side < 2; side++) {
      Expr bound = side == 0 ? lower : upper;
      if (!bound.isFinite().is(0)) {
        List<Expr> tail = new ArrayList<>();
        String suffix = side == 0 ? "_lcdf" : "_lccdf";
        List<Stmt> written =
            code.capture(
                () ->
                    Optional.ofNullable(row.at(suffix, Tensor.of(bound.toReal())))
                        .ifPresent(tail::add));
        if (tail.isEmpty()) {
          return null;
        }
        Pruning.withoutRejections(written).forEach(code::emit);
        mass =
            mass.minus(
                Expr.select(tail.getFirst().isNumber(), tail.getFirst().exp(), Expr.of(0.0)));
      }
    }
    return mass.log();
  }

  private void store(Tensor outcome, Tensor value) {
    code.forEach(
        outcome.dims(),
        index -> {
          Load place = Objects.requireNonNull(Generator.place(outcome.at(index), flow));
          code.emit(new Stmt.Store(drawn, place.position(), value.at(index).toReal()));
        });
  }

  /** With no statement, a parameter between two bounds is uniform, and so is a simplex. */
  private void drawFlat(FactoredProgram.Parameter parameter) {
    Tensor value = parameter.value();
    double width = parameter.upper() - parameter.lower();
    if (parameter.structure() == Structure.SIMPLEX) {
      code.forEach(
          value.dims().subList(0, value.rank() - 1),
          index -> {
            Tensor simplex = index.length == 0 ? value : value.part(index);
            code.when(areKnown(List.of(simplex)).not(), () -> drawSimplex(simplex));
          });
    } else if (Double.isFinite(width)) {
      code.forEach(
          value.dims(),
          index ->
              code.when(
                  value.at(index).isNumber().not(),
                  () -> {
                    store(
                        Tensor.of(value.at(index)),
                        Tensor.of(uniform().times(width).plus(parameter.lower())));
                    code.assign(logDensity, logDensity.minus(Math.log(width)));
                  }));
    }
  }

  private void drawSimplex(Tensor simplex) {
    Tensor weights = code.copyOf(Tensor.lazy(Type.VECTOR, simplex.dims(), _ -> uniform().log()));
    Expr total = code.sum(weights.dim(0), weights::at);
    store(simplex, weights.map(weight -> weight.over(total)));
    code.assign(logDensity, logDensity.plus(simplex.dim(0).toReal().logGamma()));
  }

  private Expr uniform() {
    return Enumeration.uniform(code);
  }
}
