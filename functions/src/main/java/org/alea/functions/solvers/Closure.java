package org.alea.functions.solvers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.SolverLibrary;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/**
 * A user's function f(t, y, arguments) as a procedure. Its inputs are t, y, and whatever it
 * captures from the call. Data and sizes known at compile time are not captured but compiled in.
 */
final class Closure {
  static final int TIME = 0;
  static final int STATE = 1;

  /** The position of the first captured input. */
  static final int CAPTURED = 2;

  private final List<Buffer> inputs = new ArrayList<>();
  private final List<Tensor> captured = new ArrayList<>();
  private final Procedure procedure;

  /**
   * Compiles a callback.
   *
   * @param state a tensor with the type and the size of y
   * @param leading gives the callback's first arguments, from t and y
   * @param rest its other arguments, as the caller has them
   */
  Closure(
      Call call,
      SolverLibrary.Callback callback,
      Tensor state,
      BiFunction<Tensor, Tensor, List<Value>> leading,
      List<Value> rest) {
    Buffer time = new Buffer("", false, 1);
    Buffer vector = buffer(state.toReal());
    inputs.add(time);
    inputs.add(vector);
    Tensor y = Tensor.stored(state.type().toReal(), sizes(state), vector, Expr.of(0));
    List<Value> arguments =
        new ArrayList<>(leading.apply(Tensor.of(time.at(Expr.of(0)).detach()), y));
    for (Value argument : rest) {
      arguments.add(inside(argument));
    }
    Code code = new Code();
    code.setSite(call.code().site());
    Tensor result = (Tensor) callback.lower(code, arguments);
    code.setSite(call.code().site());
    code.require(
        result.count().eq(y.count()),
        call.name() + ": the function returned {} values for {} unknowns",
        result.count(),
        y.count());
    Buffer output = buffer(result.toReal());
    code.emit(new Stmt.Allocate(output, result.count()));
    code.copy(Tensor.stored(result.type().toReal(), result.dims(), output, Expr.of(0)), result);
    procedure = new Procedure(call.name(), inputs, List.of(output)).define(code.statements());
  }

  Procedure procedure() {
    return procedure;
  }

  /** What the kernel's last inputs must be. */
  Tensor[] captured() {
    return captured.toArray(new Tensor[0]);
  }

  /** A value of the caller's, as the procedure sees it. */
  private Value inside(Value value) {
    return switch (value) {
      case Value.Tuple tuple ->
          new Value.Tuple(tuple.slots().stream().map(this::inside).toList(), tuple.arrayRank());
      case Tensor tensor -> isKnown(tensor) ? tensor : capture(tensor);
    };
  }

  private Tensor capture(Tensor tensor) {
    List<Expr> sizes = sizes(tensor);
    Buffer buffer = buffer(tensor);
    inputs.add(buffer);
    captured.add(tensor);
    return Tensor.stored(tensor.type(), sizes, buffer, Expr.of(0));
  }

  private List<Expr> sizes(Tensor tensor) {
    return tensor.dims().stream()
        .map(size -> size instanceof Constant ? size : capture(Tensor.of(size)).scalar())
        .toList();
  }

  private static boolean isKnown(Tensor tensor) {
    Slice slice = tensor.storage();
    if (slice == null) {
      // Asking a lazy tensor for an element may write code, so only plain scalars are looked at.
      return (tensor.type().equals(Type.INT) || tensor.type().equals(Type.REAL))
          && tensor.scalar() instanceof Constant;
    }
    return slice.buffer().isConstant()
        && slice.offset() instanceof Constant
        && tensor.dims().stream().allMatch(Constant.class::isInstance);
  }

  private static Buffer buffer(Tensor like) {
    return new Buffer("", like.type().isInteger(), like.count().intOr(Buffer.DYNAMIC));
  }
}
