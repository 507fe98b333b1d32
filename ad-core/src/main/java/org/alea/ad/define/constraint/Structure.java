package org.alea.ad.define.constraint;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** The constraints that tie together the elements of a vector or a matrix. */
public enum Structure implements Transform {
  ORDERED(Type.VECTOR, Type.VECTOR),
  POSITIVE_ORDERED(Type.VECTOR, Type.VECTOR),
  SIMPLEX(Type.VECTOR, Type.VECTOR),
  UNIT_VECTOR(Type.VECTOR, Type.VECTOR),
  SUM_TO_ZERO_VECTOR(Type.VECTOR, Type.VECTOR),
  SUM_TO_ZERO_MATRIX(Type.MATRIX, Type.MATRIX),
  CHOLESKY_FACTOR_CORR(Type.VECTOR, Type.MATRIX),
  CHOLESKY_FACTOR_COV(Type.VECTOR, Type.MATRIX),
  CORR_MATRIX(Type.VECTOR, Type.MATRIX),
  COV_MATRIX(Type.VECTOR, Type.MATRIX),
  COLUMN_STOCHASTIC_MATRIX(Type.MATRIX, Type.MATRIX),
  ROW_STOCHASTIC_MATRIX(Type.MATRIX, Type.MATRIX);

  private final Type.Element free;
  private final Type.Element constrained;

  Structure(Type.Dense free, Type.Dense constrained) {
    this.free = free.element();
    this.constrained = constrained.element();
  }

  /** Whether the unconstrained form is a vector or a matrix. */
  public Type.Element free() {
    return free;
  }

  /** Whether the value is a vector or a matrix. */
  public Type.Element constrained() {
    return constrained;
  }

  private ElementMap map() {
    return switch (this) {
      case ORDERED, POSITIVE_ORDERED -> new Ordered(this == POSITIVE_ORDERED);
      case SIMPLEX -> new Simplex();
      case UNIT_VECTOR -> new UnitVector();
      case SUM_TO_ZERO_VECTOR -> new SumToZero();
      case SUM_TO_ZERO_MATRIX -> new SumToZeroMatrix();
      case CHOLESKY_FACTOR_CORR, CORR_MATRIX -> new Correlation(this == CORR_MATRIX);
      case CHOLESKY_FACTOR_COV -> new CholeskyFactor();
      case COV_MATRIX -> new Covariance();
      case COLUMN_STOCHASTIC_MATRIX, ROW_STOCHASTIC_MATRIX ->
          new StochasticMatrix(this == ROW_STOCHASTIC_MATRIX);
    };
  }

  /** Writes checks that a value of these sizes can exist. */
  public void requireDims(Code code, String name, List<Expr> dims) {
    map().requireDims(code, name, own(dims));
  }

  @Override
  public List<Expr> freeDims(List<Expr> dims) {
    List<Expr> all = new ArrayList<>(arrayDims(dims));
    all.addAll(map().freeDims(own(dims)));
    return all;
  }

  @Override
  public Constrained constrain(Code code, String name, Tensor coordinates, List<Expr> dims) {
    requireDims(code, name, dims);
    List<Expr> arrayDims = arrayDims(dims);
    Tensor value = code.allocate(name, new Type.Dense(constrained, arrayDims.size()), dims);
    Register logJacobian = code.variable("", Expr.of(0.0));
    code.forEach(
        arrayDims,
        index -> {
          Subject subject = new Subject(code, name).at(index);
          Expr term = map().constrain(subject, coordinates.part(index), value.part(index));
          code.assign(logJacobian, logJacobian.plus(term));
        });
    return new Constrained(value, logJacobian);
  }

  @Override
  public Tensor unconstrain(Code code, String name, Tensor value) {
    List<Expr> arrayDims = arrayDims(value.dims());
    Tensor result =
        code.allocate("", new Type.Dense(free, arrayDims.size()), freeDims(value.dims()));
    code.forEach(
        arrayDims,
        i -> map().unconstrain(new Subject(code, name).at(i), value.part(i), result.part(i)));
    return result;
  }

  @Override
  public void check(Code code, String name, Tensor value) {
    code.forEach(
        arrayDims(value.dims()),
        index -> {
          requireDims(code, name, value.dims());
          map().check(new Subject(code, name).at(index), value.part(index));
        });
  }

  private List<Expr> arrayDims(List<Expr> dims) {
    return dims.subList(0, dims.size() - constrained.rank());
  }

  private List<Expr> own(List<Expr> dims) {
    return dims.subList(dims.size() - constrained.rank(), dims.size());
  }
}
