package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/**
 * Gathers the operands of a kernel, in the order that it reads them:
 *
 * <pre>{@code
 * code.call("cholesky_decompose", Cholesky::new).numbers(n).inputs(a).run(Type.MATRIX, n, n)
 * }</pre>
 */
public final class KernelCall {
  private final Code code;
  private final String name;
  private final Kernel.Factory kernel;
  private final List<Expr> numbers = new ArrayList<>();
  private final List<Slice> inputs = new ArrayList<>();
  private final List<Buffer> outputs = new ArrayList<>();
  private final List<Expr> lengths = new ArrayList<>();
  private Stmt.Effect effect = Stmt.Effect.NONE;

  /** Draws one number, given the parameters. It must not keep or change the array. */
  @FunctionalInterface
  public interface Draw {
    double from(RandomGenerator random, double[] parameters);
  }

  KernelCall(Code code, String name, Kernel.Factory kernel) {
    this.code = code;
    this.name = name;
    this.kernel = kernel;
  }

  /** One random int or real, drawn at this point of the code. */
  public static Expr draw(Code code, String name, Type.Dense type, Draw draw, Expr... parameters) {
    Kernel kernel = operands -> write(draw, operands);
    return code.let(code.call(name, () -> kernel).numbers(parameters).impure().run(type).scalar());
  }

  private static void write(Draw draw, Operands operands) {
    double value = draw.from(operands.machine().random(), operands.numbers());
    Operand output = operands.output(0);
    if (output.isInteger()) {
      output.ints()[0] = (int) value;
    } else {
      output.values()[0] = value;
    }
  }

  /** Sizes and other scalars that need no derivative. */
  public KernelCall numbers(Expr... values) {
    numbers.addAll(List.of(values));
    return this;
  }

  /** Containers or scalars, which are stored first if they are lazy. */
  public KernelCall inputs(Tensor... tensors) {
    for (Tensor tensor : tensors) {
      inputs.add(Objects.requireNonNull(code.store(tensor).storage()));
    }
    return this;
  }

  /** Declares an output, which holds its values once the call is written. */
  public Tensor output(Type.Dense type, Expr... dims) {
    List<Expr> sizes = new ArrayList<>();
    for (Expr dim : dims) {
      sizes.add(code.let(dim));
    }
    Buffer buffer = code.buffer("", type, sizes);
    outputs.add(buffer);
    lengths.add(Tensor.product(sizes));
    return Tensor.stored(type, sizes, buffer, Expr.of(0));
  }

  /** Declares an output that the kernel sizes itself, with {@link Operand#allocate}. */
  public Buffer unsizedOutput(boolean integer) {
    Buffer buffer = new Buffer("", integer, Buffer.DYNAMIC);
    outputs.add(buffer);
    lengths.add(Expr.of(-1));
    return buffer;
  }

  /** Marks a call that prints, draws or only checks, so that it is never moved or dropped. */
  public KernelCall impure() {
    effect = Stmt.Effect.ACTS;
    return this;
  }

  /**
   * Marks a call that may reject the point, which it then does even if nothing reads its result.
   */
  public KernelCall rejecting() {
    effect = Stmt.Effect.REJECTS;
    return this;
  }

  /** Writes the call. */
  public void run() {
    code.emit(
        new Stmt.Call(
            name,
            kernel,
            List.copyOf(numbers),
            List.copyOf(inputs),
            List.copyOf(outputs),
            List.copyOf(lengths),
            effect,
            code.site()));
  }

  /** Writes a call that has one output, and returns that. */
  public Tensor run(Type.Dense type, Expr... dims) {
    Tensor result = output(type, dims);
    run();
    return result;
  }
}
