package org.alea.ad.define.constraint;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** An increasing vector, through the logarithms of its steps; from 0 if it is {@code positive}. */
record Ordered(boolean positive) implements ElementMap {
  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    return dims;
  }

  @Override
  public Expr constrain(Subject subject, Tensor free, Tensor value) {
    Code code = subject.code();
    Register level = code.variable("", Expr.of(0.0));
    Register logJacobian = code.variable("", Expr.of(0.0));
    Expr firstStep = firstStep(value);
    code.loop(
        firstStep,
        i -> {
          code.assign(level, free.at(i));
          code.set(value, level, i);
        });
    code.loop(
        firstStep,
        value.dim(0),
        i -> {
          Expr y = free.at(i);
          code.assign(level, level.plus(y.exp()));
          code.set(value, level, i);
          code.assign(logJacobian, logJacobian.plus(y));
        });
    return logJacobian;
  }

  @Override
  public void unconstrain(Subject subject, Tensor value, Tensor free) {
    Code code = subject.code();
    Expr head = value.dim(0).min(Expr.of(1));
    code.loop(head, i -> code.set(free, positive ? value.at(i).log() : value.at(i), i));
    code.loop(
        head, value.dim(0), i -> code.set(free, value.at(i).minus(value.at(i.minus(1))).log(), i));
  }

  @Override
  public void check(Subject subject, Tensor value) {
    Code code = subject.code();
    if (positive) {
      code.loop(
          value.dim(0).min(Expr.of(1)),
          i -> {
            Expr x = value.at(i);
            subject.at(i).expect(x.ge(Expr.of(0)), "is {}, but must be at least 0", x);
          });
    }
    code.loop(
        Expr.of(1),
        value.dim(0),
        i -> {
          Expr x = value.at(i);
          Expr before = value.at(i.minus(1));
          String complaint =
              "is {}, but an ordered vector needs more than the previous element, {}";
          subject.at(i).expect(x.gt(before), complaint, x, before);
        });
  }

  private Expr firstStep(Tensor value) {
    return positive ? Expr.of(0) : value.dim(0).min(Expr.of(1));
  }
}
