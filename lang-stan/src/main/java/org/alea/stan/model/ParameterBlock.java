package org.alea.stan.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.define.constraint.Transform;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.api.Data;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;
import org.alea.stan.binding.DataBinding;
import org.alea.stan.layout.Layout;
import org.alea.stan.lowering.LoweringContext;
import org.alea.stan.values.Values;

/** The parameters block: the maps between its variables and the unconstrained position. */
final class ParameterBlock {
  private final Constants constants;
  private final List<Parameter> parameters = new ArrayList<>();
  private int dimension;
  private int columns;

  /**
   * One declaration, and where the coordinates of each of its tensors lie.
   *
   * @param from its first coordinate
   * @param until the one after its last
   * @param column its first column in a draw
   */
  private record Parameter(
      Statement.Declaration declaration,
      Value shape,
      List<Part> parts,
      int from,
      int until,
      int column) {}

  private record Part(DeclaredTensor leaf, Tensor shape, Type.Dense freeType, Layout layout) {}

  ParameterBlock(Constants constants) {
    this.constants = constants;
  }

  int dimension() {
    return dimension;
  }

  /** The number of columns that the parameters have in a draw. */
  int columns() {
    return columns;
  }

  void add(Statement.Declaration declaration, Value shape) {
    List<DeclaredTensor> leaves = DeclaredTensor.of(declaration);
    Iterator<DeclaredTensor> next = leaves.iterator();
    Value free = Values.map(shape, tensor -> freeShape(declaration, next.next(), tensor));
    List<Layout> layouts = Layout.of(free, dimension, Layout.Order.COORDINATES);
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < leaves.size(); i++) {
      Type.Dense freeType = free.leaves().get(i).type();
      parts.add(new Part(leaves.get(i), shape.leaves().get(i), freeType, layouts.get(i)));
    }
    int end = dimension + (int) Layout.count(free);
    parameters.add(new Parameter(declaration, shape, parts, dimension, end, columns));
    dimension = end;
    columns += (int) Layout.count(shape);
  }

  private Tensor freeShape(Statement.Declaration declaration, DeclaredTensor leaf, Tensor shape) {
    Structure structure = leaf.structure();
    if (structure == null) {
      return shape;
    }
    constants.fold(
        context -> {
          context.locate(declaration.position());
          structure.requireDims(context.code, leaf.name(), shape.dims());
          return List.of();
        });
    Type.Dense type = new Type.Dense(structure.free(), shape.type().arrayRank());
    return Values.undefined(type, structure.freeDims(shape.dims()));
  }

  /** Declares every parameter, from a position, and adds the log Jacobians. */
  List<FactoredProgram.Parameter> constrain(LoweringContext context, Buffer position) {
    List<FactoredProgram.Parameter> declared = new ArrayList<>();
    for (Parameter parameter : parameters) {
      Expr logJacobian = constrain(context, parameter, position);
      if (!logJacobian.is(0)) {
        context.code.addToTarget(logJacobian, Stmt.Role.JACOBIAN);
      }
      declared.add(describe(context, parameter, parameter.from, parameter.until));
    }
    return declared;
  }

  /** Declares every parameter as a view of its columns in a draw. */
  List<FactoredProgram.Parameter> read(LoweringContext context, Buffer draw) {
    List<FactoredProgram.Parameter> declared = new ArrayList<>();
    for (Parameter parameter : parameters) {
      context.locate(parameter.declaration.position());
      Iterator<Layout> layouts =
          Layout.of(parameter.shape, parameter.column, Layout.Order.COLUMNS).iterator();
      context.variables.bind(
          parameter.declaration.name(),
          Values.map(parameter.shape, leaf -> layouts.next().view(leaf.type(), draw)));
      int until = parameter.column + (int) Layout.count(parameter.shape);
      declared.add(describe(context, parameter, parameter.column, until));
    }
    return declared;
  }

  /** The slots of a tuple lie among one another, so it is one parameter with no known bounds. */
  private static FactoredProgram.Parameter describe(
      LoweringContext context, Parameter parameter, int from, int until) {
    String name = parameter.declaration.name();
    Tensor first = context.variables.get(name).leaves().getFirst();
    return parameter.shape instanceof Tensor
        ? parameter.parts.getFirst().leaf.describe(context, from, until, first)
        : new FactoredProgram.Parameter(
            name, context.code.site(), from, until, Double.NaN, Double.NaN, null, first);
  }

  /** The procedure from the parameters' columns of a draw to the position. */
  Procedure unconstraining() {
    Code code = new Code();
    LoweringContext context = constants.open(code);
    Buffer draw = new Buffer("parameters", false, columns);
    Buffer position = new Buffer("position", false, dimension);
    code.emit(new Stmt.Allocate(position, Expr.of(dimension)));
    read(context, draw);
    parameters.forEach(parameter -> writeCoordinates(context, parameter, position));
    return new Procedure("unconstrain", List.of(draw), List.of(position)).define(code.statements());
  }

  private static void writeCoordinates(
      LoweringContext context, Parameter parameter, Buffer output) {
    DeclaredTensor.check(context, parameter.declaration);
    Iterator<Tensor> tensors =
        context.variables.get(parameter.declaration.name()).leaves().iterator();
    for (Part part : parameter.parts) {
      part.layout.write(
          context.code, finiteCoordinates(context, part.leaf, tensors.next()), output);
    }
  }

  private static Expr constrain(LoweringContext context, Parameter parameter, Buffer position) {
    context.locate(parameter.declaration.position());
    List<Tensor> values = new ArrayList<>();
    Expr logJacobian = Expr.of(0.0);
    for (Part part : parameter.parts) {
      Tensor free = part.layout.view(part.freeType, position);
      Transform.Constrained result =
          part.leaf
              .transform(context)
              .constrain(context.code, part.leaf.name(), free, part.shape.dims());
      values.add(result.value());
      logJacobian = logJacobian.plus(result.logJacobian());
    }
    Value value = Values.rebuild(parameter.shape, values);
    context.variables.fix(parameter.declaration.name(), value, _ -> false);
    return logJacobian;
  }

  /** Sets the coordinates of each parameter that has a value, and leaves the others. */
  void unconstrain(Data values, double[] position) {
    Buffer current = Buffer.of("position", position.clone());
    List<Value> result =
        constants.evaluate(context -> List.of(unconstrain(context, values, current)));
    Tensor coordinates = (Tensor) result.getFirst();
    double[] updated = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      updated[i] = ((Constant) coordinates.at(Expr.of(i))).value();
    }
    System.arraycopy(updated, 0, position, 0, dimension);
  }

  private Tensor unconstrain(LoweringContext context, Data values, Buffer current) {
    Code code = context.code;
    List<Expr> dims = List.of(Expr.of(dimension));
    Tensor result = code.copyOf(Tensor.stored(Type.VECTOR, dims, current, Expr.of(0)));
    Buffer output = Objects.requireNonNull(result.storage()).buffer();
    Set<String> needed = namesInBounds(values);
    for (Parameter parameter : parameters) {
      String name = parameter.declaration.name();
      if (values.find(name).isPresent()) {
        Value value = DataBinding.read(values, parameter.declaration, parameter.shape);
        context.variables.bind(name, value);
        writeCoordinates(context, parameter, output);
      } else if (needed.contains(name)) {
        constrain(context, parameter, current);
      }
    }
    return result;
  }

  private static Tensor finiteCoordinates(
      LoweringContext context, DeclaredTensor leaf, Tensor value) {
    Code code = context.code;
    Tensor free = code.store(leaf.transform(context).unconstrain(code, leaf.name(), value));
    String message = leaf.name() + " must be finite and not on the boundary of its constraint";
    code.forEach(free.dims(), index -> code.rejectUnless(free.at(index).isFinite(), message));
    return free;
  }

  /** The variables on which the transforms of the given parameters depend. */
  private Set<String> namesInBounds(Data values) {
    Set<String> names = new HashSet<>();
    for (Parameter parameter : parameters.reversed()) {
      String name = parameter.declaration.name();
      if (names.contains(name) || values.find(name).isPresent()) {
        Syntax.visit(
            parameter.declaration,
            expression -> {
              if (expression instanceof Expression.Variable variable) {
                names.add(variable.name());
              }
            });
      }
    }
    return names;
  }

  String coordinateName(int coordinate) {
    for (Parameter parameter : parameters) {
      for (Part part : parameter.parts) {
        List<Integer> index = part.layout.indexOf(coordinate);
        if (index == null) {
          continue;
        }
        String name = part.leaf.name() + (index.isEmpty() ? "" : index.toString());
        return part.layout.dims().equals(part.shape.dims()) ? name : "unconstrained " + name;
      }
    }
    return "coordinate " + (coordinate + 1);
  }
}
