package org.alea.dsl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.model.Compiler;
import org.alea.ad.model.LoweredModel;
import org.alea.ad.run.Failure;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Model;
import org.alea.api.Variable;

/** A finished model, as the procedures that the compiler takes. */
final class Definition implements LoweredModel {
  /** A named part of a draw. */
  record Output(String name, Variable.Role role, Node node) {}

  private final Compiler compiler;
  private final Signatures signatures;
  private final List<Parameter> parameters;
  private final int dimension;
  private final List<Variable> variables;
  private final List<Node> terms;
  private final Procedure outputs;

  /** Lowers everything at once, so that a mistake shows when the model is loaded. */
  Definition(
      CompileSettings settings, List<Parameter> parameters, List<Node> terms, List<Output> named) {
    this.compiler = new Compiler(settings);
    this.signatures = new Signatures(settings.registry());
    this.parameters = List.copyOf(parameters);
    this.dimension = parameters.stream().mapToInt(Parameter::size).sum();
    List<Output> columns = named.stream().sorted(Comparator.comparing(Output::role)).toList();
    this.variables = measure(columns);
    this.terms = terms;
    this.outputs = lowerOutputs(columns);
  }

  Model compile() {
    return compiler.compile(this);
  }

  private Lowering open(List<Node> roots) {
    return new Lowering(new Code(), signatures, new Buffer("position", false, dimension), roots);
  }

  /** Finds the outputs' sizes by lowering them into code that is thrown away. */
  private List<Variable> measure(List<Output> columns) {
    Lowering trial = open(columns.stream().map(Output::node).toList());
    List<Variable> measured = new ArrayList<>();
    for (Output output : columns) {
      int[] sizes = trial.value(output.node).dims().stream().mapToInt(d -> d.intOr(-1)).toArray();
      if (Arrays.stream(sizes).anyMatch(size -> size < 0)) {
        throw Failure.error("the size of " + output.name + " must be fixed by the data")
            .at(output.node.site);
      }
      measured.add(Variable.of(output.name, output.role, sizes));
    }
    return List.copyOf(measured);
  }

  private Lowering openColumns(List<Node> roots) {
    int columns = parameters.stream().mapToInt(Parameter::columns).sum();
    return new Lowering(new Code(), signatures, new Buffer("parameters", false, columns), roots)
        .in(FactoredProgram.Form.CONSTRAINED);
  }

  @Override
  public FactoredProgram density(FactoredProgram.Form form) {
    return Lowering.guarded("", () -> lowerDensity(form));
  }

  private FactoredProgram lowerDensity(FactoredProgram.Form form) {
    List<Node> roots = Stream.concat(parameters.stream().map(p -> p.node), terms.stream()).toList();
    Lowering to =
        form == FactoredProgram.Form.CONSTRAINED ? openColumns(roots) : open(roots).in(form);
    to.code.keepFactors(true);
    List<FactoredProgram.Parameter> declared =
        parameters.stream().map(each -> each.describe(to)).toList();
    terms.forEach(to::value);
    return FactoredProgram.finish(to.code, to.position(), declared, Map.of());
  }

  @Override
  public Optional<Procedure> unconstraining() {
    Lowering to = openColumns(parameters.stream().map(parameter -> parameter.node).toList());
    Tensor position = to.code.allocate("position", Type.VECTOR, List.of(Expr.of(dimension)));
    parameters.forEach(each -> each.unconstrain(to, to.value(each.node), position));
    List<Buffer> output = List.of(Objects.requireNonNull(position.storage()).buffer());
    return Optional.of(
        new Procedure("unconstrain", List.of(to.position()), output).define(to.code.statements()));
  }

  /** The procedure whose one output is the target. */
  static Procedure finish(String name, Lowering to) {
    Buffer result = new Buffer("lp", false, 1);
    to.code.emit(new Stmt.Allocate(result, Expr.of(1)));
    to.code.emit(new Stmt.Store(result, Expr.of(0), to.code.target()));
    return new Procedure(name, List.of(to.position()), List.of(result))
        .define(to.code.statements());
  }

  private Procedure lowerOutputs(List<Output> columns) {
    Lowering to = open(columns.stream().map(Output::node).toList());
    int count = variables.stream().mapToInt(Variable::size).reduce(0, Math::addExact);
    Buffer draw = new Buffer("draw", false, count);
    to.code.emit(new Stmt.Allocate(draw, Expr.of(count)));
    int next = 0;
    for (int i = 0; i < columns.size(); i++) {
      Tensor value = to.value(columns.get(i).node);
      int offset = next;
      to.code.forEach(
          value.dims(),
          index -> {
            Expr column = Parameter.columnMajor(offset, value.dims(), index);
            to.code.emit(new Stmt.Store(draw, column, value.at(index).toReal()));
          });
      next += variables.get(i).size();
    }
    return new Procedure("outputs", List.of(to.position()), List.of(draw))
        .define(to.code.statements());
  }

  @Override
  public int dimension() {
    return dimension;
  }

  @Override
  public List<Variable> variables() {
    return variables;
  }

  @Override
  public String coordinateName(int coordinate) {
    return parameters.stream()
        .map(parameter -> parameter.coordinateName(coordinate))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("coordinate " + (coordinate + 1));
  }

  @Override
  public Procedure outputs() {
    return outputs;
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    Buffer current = Buffer.of("position", position.clone());
    var results =
        Lowering.guarded(
            values.source() + " does not fit ",
            () -> compiler.evaluate(code -> List.of(coordinates(code, values, current))));
    Tensor updated = (Tensor) results.getFirst();
    for (int i = 0; i < dimension; i++) {
      position[i] = ((Constant) updated.at(Expr.of(i))).value();
    }
  }

  private Tensor coordinates(Code code, Data values, Buffer current) {
    List<Node> roots = parameters.stream().map(parameter -> parameter.node).toList();
    Lowering to = new Lowering(code, signatures, current, roots);
    Tensor result =
        code.copyOf(Tensor.stored(Type.VECTOR, List.of(Expr.of(dimension)), current, Expr.of(0)));
    for (Parameter parameter : parameters) {
      if (values.find(parameter.name).isPresent()) {
        parameter.unconstrain(to, new Inputs(values), result);
      }
    }
    return result;
  }
}
