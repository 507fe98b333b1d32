package org.alea.ad.define;

import java.util.List;
import org.alea.ad.ir.Expr;

/**
 * A call of a library function, as its definition sees it.
 *
 * @param name as it was called, for messages; {@code _lupdf} and {@code _lupmf} may drop constants
 * @param result the type that the signature promised
 */
public record Call(Code code, String name, List<Value> arguments, Type result) {
  /** An argument that is not a tuple. */
  public Tensor tensor(int position) {
    return (Tensor) arguments.get(position);
  }

  /** An argument that is an int or a real. */
  public Expr scalar(int position) {
    return tensor(position).scalar();
  }

  /** An argument, stored so that its elements can be read many times. */
  public Tensor stored(int position) {
    return code.store(tensor(position));
  }

  /** The result's type, where it is not a tuple. */
  public Type.Dense denseResult() {
    return (Type.Dense) result;
  }
}
