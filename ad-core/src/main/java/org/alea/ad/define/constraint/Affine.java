package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.jspecify.annotations.Nullable;

/** {@code offset + multiplier * y}, which rules out no value. */
record Affine(@Nullable Tensor offset, @Nullable Tensor multiplier) implements Transform {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return dims;
  }

  @Override
  public Constrained constrain(Code code, String name, Tensor free, List<Expr> dims) {
    if (offset == null && multiplier == null) {
      return new Constrained(free, Expr.of(0.0));
    }
    Tensor.Elements shift = shift(code, name, dims);
    Tensor.Elements scale = scale(code, name, dims);
    Tensor value =
        Tensor.lazy(free.type(), dims, i -> scale.at(i).times(free.at(i)).plus(shift.at(i)));
    Expr logJacobian =
        multiplier == null || multiplier.rank() == 0
            ? free.count().times(scale.at(new Expr[0]).log())
            : code.sum(dims, index -> scale.at(index).log());
    return new Constrained(value, logJacobian);
  }

  @Override
  public Tensor unconstrain(Code code, String name, Tensor value) {
    Tensor.Elements shift = shift(code, name, value.dims());
    Tensor.Elements scale = scale(code, name, value.dims());
    return Tensor.lazy(
        value.type(), value.dims(), i -> value.at(i).minus(shift.at(i)).over(scale.at(i)));
  }

  @Override
  public void check(Code code, String name, Tensor value) {}

  private Tensor.Elements shift(Code code, String name, List<Expr> dims) {
    Subject subject = new Subject(code, "the offset of " + name);
    Tensor.Elements shift = Broadcast.spread(code, subject.name(), offset, 0, dims);
    code.forEach(
        offset == null || offset.rank() == 0 ? List.of() : dims,
        index -> {
          Expr each = shift.at(index);
          subject.at(index).expect(each.isFinite(), "is {}, but must be finite", each);
        });
    return shift;
  }

  private Tensor.Elements scale(Code code, String name, List<Expr> dims) {
    Subject subject = new Subject(code, "the multiplier of " + name);
    Tensor.Elements scale = Broadcast.spread(code, subject.name(), multiplier, 1, dims);
    code.forEach(
        multiplier == null || multiplier.rank() == 0 ? List.of() : dims,
        index -> {
          Expr each = scale.at(index);
          Expr valid = each.gt(Expr.of(0)).and(each.isFinite());
          subject.at(index).expect(valid, "is {}, but must be positive and finite", each);
        });
    return scale;
  }
}
