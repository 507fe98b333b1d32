package org.alea.ad.define.constraint;

import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/** A bound, offset or multiplier, repeated over the leading dimensions of its variable. */
final class Broadcast {
  private Broadcast() {}

  /** The setting for each element of a variable; {@code absent} where none is given. */
  static Tensor.Elements spread(
      Code code, String description, @Nullable Tensor given, double absent, List<Expr> dims) {
    if (given == null || given.rank() == 0) {
      Expr value = given == null ? Expr.of(absent) : code.let(given.scalar());
      return _ -> value;
    }
    int leading = dims.size() - given.rank();
    for (int i = 0; i < given.rank(); i++) {
      Expr wanted = dims.get(leading + i);
      code.require(
          given.dim(i).eq(wanted),
          description + " has size {}, but the variable has size {}",
          given.dim(i),
          wanted);
    }
    return index -> given.at(Arrays.copyOfRange(index, leading, index.length));
  }
}
