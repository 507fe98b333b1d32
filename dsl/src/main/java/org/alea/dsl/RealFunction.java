package org.alea.dsl;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.model.Compiler;
import org.alea.api.CompileSettings;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.dsl.forward.Directional;
import org.jspecify.annotations.Nullable;

/**
 * A compiled real function of a vector, with derivatives in both modes. Any number of threads may
 * use it, and any {@link Optimizer} can maximize it.
 *
 * <p>Outside a function's domain the value and the derivatives are NaN. A bug, such as an index out
 * of range, throws {@link InputException}.
 */
public final class RealFunction implements Objective {
  /** How a gradient is computed. */
  public enum Mode {
    /** One pass for each argument, which carries a derivative beside each value. */
    FORWARD,
    /** One pass forward and one back, whatever the number of arguments. */
    REVERSE
  }

  private final int arity;

  @SuppressWarnings(
      "ThreadLocalUsage") // An evaluator is for one thread, and goes with its function.
  private final ThreadLocal<FunctionEvaluator> evaluators;

  private RealFunction(int arity, Model plain, Supplier<Model> tangent) {
    this.arity = arity;
    this.evaluators = ThreadLocal.withInitial(() -> new FunctionEvaluator(plain, tangent));
  }

  /**
   * Compiles a function of so many arguments, with the plugins of the module path or class path.
   */
  public static RealFunction of(int arity, Function<Vector, Real> function) {
    return of(arity, function, CompileSettings.of(PathRegistry.INSTANCE));
  }

  /** Compiles a function with given plugins and settings. The lambda runs once, now. */
  public static RealFunction of(
      int arity, Function<Vector, Real> function, CompileSettings settings) {
    if (arity < 0) {
      throw Node.mistake("the number of arguments is " + arity + ", but must be at least 0");
    }
    Node argument = Node.variable(Node.VARIES);
    Node result = function.apply(new Vector(argument)).node;
    if (result.has(Node.RANDOM)) {
      throw Node.mistake("a function cannot draw random numbers");
    }
    Buffer position = new Buffer("x", false, arity);
    Lowering to =
        new Lowering(new Code(), new Signatures(settings.registry()), position, List.of(result));
    to.bind(argument, Tensor.stored(Type.VECTOR, List.of(Expr.of(arity)), position, Expr.of(0)));
    Procedure procedure =
        Lowering.guarded(
            "",
            () -> {
              to.code.setSite(result.site);
              to.code.addToTarget(to.value(result).scalar(), Stmt.Role.UNKNOWN);
              return Definition.finish("function", to);
            });
    Compiler compiler = new Compiler(settings);
    return new RealFunction(
        arity,
        compiler.compile(new BareProcedure(procedure)),
        new TangentModel(compiler, procedure));
  }

  /** The number of arguments. */
  public int arity() {
    return arity;
  }

  /** The value alone. */
  public double value(double[] point) {
    return evaluators.get().value(checked("point", point));
  }

  /** The value, with the gradient by reverse mode. */
  @Override
  public double value(double[] point, double[] gradient) {
    return value(point, gradient, Mode.REVERSE);
  }

  /** The value, with the gradient by either mode. */
  public double value(double[] point, double[] gradient, Mode mode) {
    checked("point", point);
    checked("gradient", gradient);
    return switch (mode) {
      case FORWARD -> evaluators.get().forward(point, gradient);
      case REVERSE -> evaluators.get().reverse(point, gradient);
    };
  }

  /** The derivative along a direction, by one pass of forward mode. */
  public double derivative(double[] point, double[] direction) {
    return evaluators.get().along(checked("point", point), checked("direction", direction));
  }

  private double[] checked(String name, double[] array) {
    if (array.length != arity) {
      throw new IllegalArgumentException(
          "the %s has %d elements, but the function takes %d".formatted(name, array.length, arity));
    }
    return array;
  }

  /** Derives the forward mode when it is first asked for. */
  private static final class TangentModel implements Supplier<Model> {
    private final Compiler compiler;
    private final Procedure procedure;
    private @Nullable Model model;

    TangentModel(Compiler compiler, Procedure procedure) {
      this.compiler = compiler;
      this.procedure = procedure;
    }

    @Override
    public synchronized Model get() {
      if (model == null) {
        Procedure tangent = Lowering.guarded("", () -> Directional.of(procedure));
        model = compiler.compile(new BareProcedure(tangent));
      }
      return model;
    }
  }
}
