package org.alea.ad.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.engine.emit.BytecodeEngine;
import org.alea.ad.engine.tape.TapeEngine;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Directions;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;

/** One frame of a procedure from a position to a number. */
final class Runner {
  private final Machine machine;
  private final Frame frame;

  private Runner(GradientEngine engine, Passes passes, Procedure code, boolean differentiated) {
    machine = new Machine(new CachingLinker(engine, passes), _ -> {});
    frame = machine.open(code, differentiated);
  }

  static Runner tape(Procedure code) {
    return new Runner(new TapeEngine(), Passes.NONE, code, true);
  }

  static Runner compiled(Procedure code, String... disabled) {
    return new Runner(new BytecodeEngine(), Passes.allBut(List.of(disabled)), code, true);
  }

  /** The value and then the gradient by forward mode, unless that declines the procedure. */
  static Optional<double[]> forwardMode(Procedure code, double[] position) {
    Machine machine =
        new Machine(new CachingLinker(new BytecodeEngine(), Passes.allBut(List.of())), _ -> {});
    return machine
        .open(code, new Directions(Directions.NONE, 0, List.of(0)))
        .map(
            frame -> {
              System.arraycopy(position, 0, frame.input(0).values(), 0, position.length);
              frame.forward();
              return frame.output(0).values();
            });
  }

  static Runner compiledWithoutGradient(Procedure code) {
    return new Runner(new BytecodeEngine(), Passes.allBut(List.of()), code, false);
  }

  /** The procedure whose result is the target that {@code body} leaves, plus what it returns. */
  static Procedure procedure(int dimension, BiFunction<Code, Tensor, Expr> body) {
    Buffer position = new Buffer("position", false, dimension);
    Buffer result = new Buffer("result", false, 1);
    Code code = new Code();
    Tensor x = Tensor.stored(Type.VECTOR, List.of(Expr.of(dimension)), position, Expr.of(0));
    code.addToTarget(body.apply(code, x), Stmt.Role.UNKNOWN);
    code.emit(new Stmt.Store(result, Expr.of(0), code.target()));
    return new Procedure("test", List.of(position), List.of(result)).define(code.statements());
  }

  double value(double... position) {
    System.arraycopy(position, 0, frame.input(0).values(), 0, position.length);
    machine.stack().reset(0);
    frame.forward();
    return frame.output(0).values()[0];
  }

  double[] gradient(double... position) {
    double[] gradient = new double[position.length];
    gradient(position, gradient);
    return gradient;
  }

  void gradient(double[] position, double[] gradient) {
    value(position);
    frame.output(0).adjoints()[0] = 1;
    frame.reverse();
    if (machine.stack().mark() != 0) {
      throw new AssertionError("the reverse pass left the stack at " + machine.stack().mark());
    }
    System.arraycopy(frame.input(0).adjoints(), 0, gradient, 0, gradient.length);
    Arrays.fill(frame.input(0).adjoints(), 0);
  }
}
