package org.alea.stan.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.factors.MissingOutcome;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.model.Compiler;
import org.alea.ad.model.LoweredModel;
import org.alea.ad.run.Failure;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Variable;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Jumps;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Structural;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.binding.DataBinding;
import org.alea.stan.layout.DrawLayout;
import org.alea.stan.lowering.LoweringContext;
import org.alea.stan.lowering.Unit;
import org.alea.stan.model.MissingCells.Treatment;

/** A program with its data: the seven blocks, put together as the procedures of a model. */
final class StanModel implements LoweredModel {
  private final Program program;
  private final Constants constants;
  private final ParameterBlock parameters;
  private final IntegerBlock integers = new IntegerBlock();
  private final List<MissingCells> missing = new ArrayList<>();
  private final DrawLayout columns = new DrawLayout();

  private StanModel(Program program, Constants constants) {
    this.program = program;
    this.constants = constants;
    this.parameters = new ParameterBlock(constants);
  }

  /**
   * Binds the data, runs the transformed data block, and sizes the other variables.
   *
   * @param kept why missing outcomes can't leave the likelihood, if that has been tried
   */
  static StanModel load(Unit unit, Data data, Compiler compiler, Optional<String> kept) {
    StanModel model = new StanModel(unit.checked().program(), new Constants(unit, compiler));
    return guarded(
        "",
        () -> {
          model.bindData(data, kept);
          model.transformData();
          model.sizeVariables();
          return model;
        });
  }

  private void bindData(Data data, Optional<String> kept) {
    for (Statement.Declaration declaration : declarations(program.data())) {
      String name = declaration.name();
      Data own = data;
      if (data.find(name).filter(value -> value.missing().length > 0).isPresent()) {
        missing.add(new MissingCells(program, declaration, data, kept));
        own = Data.of(data.source(name), Map.of(name, missing.getLast().filled()));
      }
      constants.put(name, DataBinding.read(own, declaration, constants.shape(declaration)));
      try {
        constants.fold(
            context -> {
              DeclaredTensor.check(context, declaration);
              return List.of();
            });
      } catch (Failure failure) {
        String message = data.source(name) + " does not fit " + failure.getMessage();
        throw new InputException(message, failure);
      }
    }
  }

  private void transformData() {
    if (program.transformedData().isEmpty()) {
      return;
    }
    List<Statement.Declaration> declared = declarations(program.transformedData());
    List<Value> values =
        constants.evaluate(
            context -> {
              run(context, program.transformedData());
              List<Value> results = new ArrayList<>();
              declared.forEach(each -> results.add(context.variables.get(each.name())));
              return results;
            });
    for (int i = 0; i < values.size(); i++) {
      constants.put(declared.get(i).name(), values.get(i));
    }
  }

  private void sizeVariables() {
    // The columns that have coordinates come first.
    for (boolean integer : new boolean[] {false, true}) {
      declarations(program.parameters()).stream()
          .filter(it -> isInteger(it) == integer)
          .forEach(this::addParameter);
      for (MissingCells cells : missing(integer ? Treatment.SUMMED_OUT : Treatment.PARAMETERS)) {
        addParameter(cells.unknowns);
        columns.describeLast(_ -> cells.variable());
      }
    }
    for (Statement.Declaration declaration : declarations(program.transformedParameters())) {
      columns.add(declaration, constants.shape(declaration), Variable.Role.TRANSFORMED);
    }
    for (MissingCells cells : missing(Treatment.LEFT_OUT)) {
      columns.add(cells.unknowns, constants.shape(cells.unknowns), Variable.Role.GENERATED);
      columns.describeLast(_ -> cells.variable());
    }
    for (Statement.Declaration declaration : declarations(program.generatedQuantities())) {
      columns.add(declaration, constants.shape(declaration), Variable.Role.GENERATED);
    }
  }

  private static boolean isInteger(Statement.Declaration declaration) {
    return declaration.type().unsized().base() == BaseType.INT;
  }

  private void addParameter(Statement.Declaration declaration) {
    Value shape = constants.shape(declaration);
    columns.add(declaration, shape, Variable.Role.PARAMETER);
    if (isInteger(declaration)) {
      integers.add(declaration, (Tensor) shape, constants);
      columns.describeLast(Variable::summedOut);
      return;
    }
    for (Expression bound : Syntax.expressions(declaration.type())) {
      if (declarations(program.parameters()).stream()
          .anyMatch(it -> isInteger(it) && Syntax.reads(bound, Set.of(it.name())))) {
        throw new StanException(
            bound.position(),
            "the constraint of a real parameter can't depend on an integer parameter");
      }
    }
    parameters.add(declaration, shape);
  }

  private List<MissingCells> missing(Treatment treatment) {
    return missing.stream().filter(cells -> cells.treatment == treatment).toList();
  }

  /** Declares the integers, and puts the unknowns that a density reads into the data. */
  private void complete(LoweringContext context) {
    integers.declare(context);
    missing.stream()
        .filter(cells -> cells.treatment != Treatment.LEFT_OUT)
        .forEach(cells -> cells.fillIn(context));
  }

  @Override
  public List<IntegerParameter> integers() {
    return integers.parameters();
  }

  @Override
  public List<MissingOutcome> missingOutcomes() {
    return missing(Treatment.LEFT_OUT).stream().map(MissingCells::outcome).toList();
  }

  @Override
  public List<String> notes() {
    return missing.isEmpty()
        ? List.of()
        : List.of(
            missing.stream()
                .map(MissingCells::description)
                .collect(Collectors.joining("; ", "Missing values: ", "")));
  }

  @Override
  public int dimension() {
    return parameters.dimension();
  }

  @Override
  public List<Variable> variables() {
    return columns.variables();
  }

  @Override
  public String coordinateName(int coordinate) {
    return parameters.coordinateName(coordinate);
  }

  @Override
  public FactoredProgram density(FactoredProgram.Form form) {
    return guarded("", () -> lowerDensity(form));
  }

  private FactoredProgram lowerDensity(FactoredProgram.Form form) {
    Code code = new Code();
    code.keepFactors(true);
    Map<Buffer, int[]> sizes = new HashMap<>();
    LoweringContext context =
        form == FactoredProgram.Form.PLAIN
            ? constants.open(code)
            : constants.openTraced(code, sizes);
    boolean constrained = form == FactoredProgram.Form.CONSTRAINED;
    Buffer input =
        constrained
            ? new Buffer("parameters", false, parameters.columns())
            : new Buffer("position", false, dimension());
    List<FactoredProgram.Parameter> declared =
        constrained ? parameters.read(context, input) : parameters.constrain(context, input);
    complete(context);
    run(context, program.transformedParameters());
    // What is constant for one value of an integer may differ for another.
    if ((form == FactoredProgram.Form.PLAIN || form == FactoredProgram.Form.TRACED)
        && integers().isEmpty()) {
      context.dropConstants();
    }
    context.statements.sequence(Jumps.remove(program.model()));
    return FactoredProgram.finish(code, input, declared, sizes).withIntegers(integers());
  }

  @Override
  public Optional<Procedure> unconstraining() {
    return Optional.of(guarded("", parameters::unconstraining));
  }

  @Override
  public Procedure outputs() {
    return guarded("", this::lowerOutputs);
  }

  private Procedure lowerOutputs() {
    Code code = new Code();
    LoweringContext context = constants.open(code);
    Buffer position = new Buffer("position", false, dimension());
    Buffer draw = new Buffer("draw", false, columns.count());
    code.emit(new Stmt.Allocate(draw, Expr.of(columns.count())));
    parameters.constrain(context, position);
    complete(context);
    missing(Treatment.LEFT_OUT).forEach(cells -> cells.declareDrawn(context));
    write(
        context,
        Syntax.joined(
            program.parameters(),
            missing.stream().<Statement>map(cells -> cells.unknowns).toList()),
        draw);
    run(context, program.transformedParameters());
    write(context, program.transformedParameters(), draw);
    missing(Treatment.LEFT_OUT).forEach(cells -> cells.fillIn(context));
    run(context, program.generatedQuantities());
    write(context, program.generatedQuantities(), draw);
    return new Procedure("outputs", List.of(position), List.of(draw)).define(code.statements());
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    guarded(
        values.source() + " does not fit ",
        () -> {
          parameters.unconstrain(values, position);
          return position;
        });
  }

  @Override
  public Set<String> inputsBehind(Set<String> data) {
    Set<String> all = new HashSet<>(data);
    all.addAll(Structural.names(program));
    all.addAll(new Dependence(program.transformedData()).sources(all));
    all.retainAll(Outline.names(program.data()));
    return all;
  }

  /** Lowers a block, and then the checks of its variables' constraints. */
  private void run(LoweringContext context, List<Statement> block) {
    context.statements.sequence(Jumps.remove(block), columns.shapes());
    for (Statement.Declaration declaration : declarations(block)) {
      DeclaredTensor.check(context, declaration);
    }
  }

  private void write(LoweringContext context, List<Statement> block, Buffer draw) {
    for (Statement.Declaration declaration : declarations(block)) {
      context.locate(declaration.position());
      String name = declaration.name();
      columns.write(context.code, name, context.variables.get(name), draw);
    }
  }

  private static List<Statement.Declaration> declarations(List<Statement> block) {
    List<Statement.Declaration> declarations = new ArrayList<>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Declaration declaration) {
        declarations.add(declaration);
      }
    }
    return declarations;
  }

  /** Runs a step on a deep stack. Whatever fails in it is a fault of the program or its input. */
  private static <T> T guarded(String prefix, Supplier<T> step) {
    try {
      return Compiler.onDeepStack(step);
    } catch (Failure | StanException failure) {
      throw new InputException(prefix + failure.getMessage(), failure);
    }
  }
}
