package org.alea.dsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Collects one model. Parameters have Stan's transforms and order, and their Jacobians are added. A
 * mistake throws {@link InputException} with its file and line. It is for one thread, and ends with
 * {@link JavaModel#define}.
 */
public final class ModelBuilder {
  private static final Tensor NOTHING = Tensor.of(Expr.of(0));

  private final Inputs data;
  private final Options options;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<String, Definition.Output> outputs = new LinkedHashMap<>();
  private final Deque<List<Node>> blocks = new ArrayDeque<>(List.of(new ArrayList<>()));
  private int dimension;

  ModelBuilder(Data data, Options options) {
    this.data = new Inputs(data);
    this.options = options;
  }

  /** The data of this load. */
  public Inputs data() {
    return data;
  }

  /** The values of the options that the model's plugin declares. */
  public Options options() {
    return options;
  }

  /** Declares a real parameter. */
  public Real real(String name) {
    return real(name, Bounds.NONE);
  }

  public Real real(String name, Bounds bounds) {
    return new Real(declare(name, bounds, null));
  }

  /** Declares a vector of parameters. */
  public Vector vector(String name, int size) {
    return vector(name, size, Bounds.NONE);
  }

  public Vector vector(String name, int size, Bounds bounds) {
    return new Vector(declare(name, bounds, null, size));
  }

  /** Declares a matrix of parameters. */
  public Matrix matrix(String name, int rows, int columns) {
    return matrix(name, rows, columns, Bounds.NONE);
  }

  public Matrix matrix(String name, int rows, int columns, Bounds bounds) {
    return new Matrix(declare(name, bounds, null, rows, columns));
  }

  /** Declares positive parameters that sum to 1. */
  public Vector simplex(String name, int size) {
    return new Vector(declare(name, Bounds.NONE, Structure.SIMPLEX, size));
  }

  /** Declares parameters in increasing order. */
  public Vector ordered(String name, int size) {
    return new Vector(declare(name, Bounds.NONE, Structure.ORDERED, size));
  }

  /** Declares parameters that sum to 0. */
  public Vector sumToZero(String name, int size) {
    return new Vector(declare(name, Bounds.NONE, Structure.SUM_TO_ZERO_VECTOR, size));
  }

  /** Declares the lower triangular factor of a correlation matrix. */
  public Matrix choleskyCorrelation(String name, int size) {
    return new Matrix(declare(name, Bounds.NONE, Structure.CHOLESKY_FACTOR_CORR, size, size));
  }

  /** Declares a symmetric positive definite matrix. */
  public Matrix covariance(String name, int size) {
    return new Matrix(declare(name, Bounds.NONE, Structure.COV_MATRIX, size, size));
  }

  private Node declare(String name, Bounds bounds, @Nullable Structure structure, int... sizes) {
    double count = 1;
    for (int size : sizes) {
      int least =
          structure == Structure.SIMPLEX || structure == Structure.SUM_TO_ZERO_VECTOR ? 1 : 0;
      if (size < least) {
        throw Node.mistake(
            "a size of %s is %d, but must be at least %d".formatted(name, size, least));
      }
      count *= size;
    }
    if (dimension + count > Code.MAX_ELEMENTS) {
      throw Node.mistake(
          "with " + name + " there are more than " + Code.MAX_ELEMENTS + " parameters");
    }
    Parameter parameter =
        new Parameter(
            name,
            sizes,
            bounds,
            structure,
            dimension,
            parameters.stream().mapToInt(Parameter::columns).sum());
    name(name, Variable.Role.PARAMETER, certain(parameter.node));
    parameters.add(parameter);
    dimension += parameter.size();
    return parameter.node;
  }

  /**
   * States that data or parameters follow a distribution, as Stan's {@code ~} does. Constants may
   * be dropped.
   */
  public <Y extends Value> void sample(Y outcome, Density<Y> density) {
    add(density.at("_lupdf", outcome));
  }

  /** Adds a term to the log density, as Stan's {@code target +=} does. */
  public void add(Real term) {

    Node.Rule rule =
        (to, x) -> {
          to.code.addToTarget(x.getFirst().scalar(), Stmt.Role.UNKNOWN);
          return NOTHING;
        };
    state(Node.of(rule, term));
  }

  /** Gives no density to a point at which the condition fails, with the message as the reason. */
  public void rejectUnless(Condition condition, String message) {
    Node.Rule rule =
        (to, x) -> {
          Expr holds = x.getFirst().scalar();
          to.code.emit(
              new Stmt.Check(holds, Stmt.Severity.REJECT, _ -> message, List.of(), to.code.site()));
          return NOTHING;
        };
    state(Node.of(rule, condition));
  }

  /**
   * Repeats the lambda's statements for each index from 0, as one loop, which is aggregated where
   * its turns are independent. The lambda runs once, now.
   */
  public void forEach(Int count, Consumer<Int> statements) {
    Body body = Body.trace(v -> block(() -> statements.accept(new Int(v.getFirst()))), 0);
    Node.Rule rule =
        (to, x) -> {
          to.code.loop(to.size(x.getFirst()), i -> to.run(body, i));
          return NOTHING;
        };
    state(new Node(List.of(count.node), List.of(body), 0, rule));
  }

  public void forEach(int count, Consumer<Int> statements) {
    forEach(Int.of(count), statements);
  }

  /** Writes a function of the parameters into each draw, as a transformed parameter. */
  public <V extends Value> V derive(String name, V value) {
    name(name, Variable.Role.TRANSFORMED, certain(value.node));
    return value;
  }

  /** Writes a value into each draw, as a generated quantity, which may be random. */
  public <V extends Value> V generate(String name, V value) {
    name(name, Variable.Role.GENERATED, value.node);
    return value;
  }

  private List<Node> block(Runnable statements) {
    List<Node> block = new ArrayList<>();
    blocks.push(block);
    try {
      statements.run();
    } finally {
      blocks.pop();
    }
    return block;
  }

  private void state(Node statement) {
    requireOpen();
    if (Body.depth() != blocks.size() - 1) {
      throw Node.mistake("a statement cannot be inside a value's lambda; use forEach");
    }
    blocks.getFirst().add(certain(statement));
  }

  private void name(String name, Variable.Role role, Node node) {
    requireOpen();
    if (Body.depth() > 0) {
      throw Node.mistake(name + " cannot be declared inside a loop; declare a vector before it");
    }
    if (!name.matches("[A-Za-z]\\w*") || name.endsWith("__")) {
      throw Node.mistake(
          "'%s' is no name: expected a letter, then letters, digits or _, and no __ at the end"
              .formatted(name));
    }
    if (outputs.putIfAbsent(name, new Definition.Output(name, role, node)) != null) {
      throw Node.mistake(name + " is declared twice");
    }
  }

  private static Node certain(Node node) {
    if (node.has(Node.RANDOM)) {
      throw Node.mistake("a random draw can be used only by generate");
    }
    return node;
  }

  private void requireOpen() {
    if (blocks.isEmpty()) {
      throw Node.mistake("the model has been compiled, and can no longer change");
    }
  }

  Model compile(CompileSettings settings) {
    List<Node> terms = blocks.pop();
    List<Definition.Output> named = List.copyOf(outputs.values());
    return Lowering.guarded("", () -> new Definition(settings, parameters, terms, named).compile());
  }
}
