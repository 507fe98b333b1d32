package org.alea.ad.define;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Slice;
import org.jspecify.annotations.Nullable;

/**
 * A scalar, vector, matrix or array of them: its sizes, and a rule that gives each element.
 *
 * <p>A tensor is stored, as a row-major part of a buffer, or lazy. A lazy one has no memory, and
 * its rule runs where an element is asked for, so a chain of element-wise functions becomes one
 * loop. The rule may write statements, so ask for each element once, where it is certain to be in
 * range; {@link Code#store(Tensor)} a tensor first that is read many times over.
 */
public final class Tensor implements Value {
  private final Type.Dense type;
  private final List<Expr> dims;
  private final Elements elements;
  private final @Nullable Slice storage;

  /** Gives the element at zero-based indices, one for each dimension. */
  @FunctionalInterface
  public interface Elements {
    Expr at(Expr[] index);
  }

  private Tensor(Type.Dense type, List<Expr> dims, Elements elements, @Nullable Slice storage) {
    if (dims.size() != type.rank()) {
      throw new IllegalArgumentException(dims.size() + " sizes for " + type);
    }
    this.type = type;
    this.dims = List.copyOf(dims);
    this.elements = elements;
    this.storage = storage;
  }

  /** An int or a real. */
  public static Tensor of(Expr scalar) {
    return lazy(scalar.isInteger() ? Type.INT : Type.REAL, List.of(), _ -> scalar);
  }

  public static Tensor lazy(Type.Dense type, List<Expr> dims, Elements elements) {
    return new Tensor(type, dims, elements, null);
  }

  /** The elements of a buffer from {@code offset} on. */
  public static Tensor stored(Type.Dense type, List<Expr> dims, Buffer buffer, Expr offset) {
    return new Tensor(
        type,
        dims,
        index -> buffer.at(offset.plus(flatten(dims, index))),
        new Slice(buffer, offset, product(dims)));
  }

  /** The number of elements that sizes hold. */
  public static Expr product(List<Expr> dims) {
    Expr product = Expr.of(1);
    for (Expr dim : dims) {
      product = product.times(dim);
    }
    return product;
  }

  /** The row-major position of indices. */
  public static Expr flatten(List<Expr> dims, Expr... index) {
    Expr position = Expr.of(0);
    for (int i = 0; i < dims.size(); i++) {
      position = position.times(dims.get(i));
      position = i < index.length ? position.plus(index[i]) : position;
    }
    return position;
  }

  @Override
  public Type.Dense type() {
    return type;
  }

  /** The sizes: the array's, outermost first, then rows and columns. */
  public List<Expr> dims() {
    return dims;
  }

  public Expr dim(int position) {
    return dims.get(position);
  }

  public int rank() {
    return dims.size();
  }

  /** The number of scalars. */
  public Expr count() {
    return product(dims);
  }

  /** Where this lies in memory, or null if it is lazy. */
  public @Nullable Slice storage() {
    return storage;
  }

  /** Whether this is data: a static scalar, or a part of a constant buffer. */
  public boolean isStatic() {
    if (storage == null) {
      return rank() == 0 && scalar().isStatic();
    }
    return storage.buffer().isConstant()
        && storage.offset().isStatic()
        && storage.length().isStatic();
  }

  /** The element at zero-based indices, which are not checked. */
  public Expr at(Expr... index) {
    if (index.length != rank()) {
      throw new IllegalArgumentException(index.length + " indices for " + type);
    }
    Expr element = elements.at(index);
    return type.isInteger() ? element : element.toReal();
  }

  /** The value of an int or a real. */
  public Expr scalar() {
    return at();
  }

  /** The element at a row-major position. */
  public Expr flat(Expr position) {
    if (storage != null) {
      return storage.buffer().at(storage.offset().plus(position));
    }
    Expr[] index = new Expr[rank()];
    Expr rest = position;
    for (int i = rank() - 1; i >= 0; i--) {
      index[i] = i == 0 ? rest : Op.REMAINDER.of(rest, dim(i));
      rest = Op.QUOTIENT.of(rest, dim(i));
    }
    return at(index);
  }

  /** What leading indices select: an array's element, or a matrix's row. It stays stored. */
  public Tensor part(Expr... leading) {
    int count = leading.length;
    if (count == rank()) {
      return Tensor.of(at(leading));
    }
    Type.Dense rest =
        count <= type.arrayRank() ? type.withArrayRank(type.arrayRank() - count) : Type.ROW_VECTOR;
    List<Expr> restDims = dims.subList(count, rank());
    if (storage != null) {
      return stored(
          rest, restDims, storage.buffer(), storage.offset().plus(flatten(dims, leading)));
    }
    return lazy(
        rest,
        restDims,
        index -> {
          Expr[] whole = Arrays.copyOf(leading, rank());
          System.arraycopy(index, 0, whole, count, index.length);
          return at(whole);
        });
  }

  /** The same elements, in row-major order, under another type and sizes. It stays stored. */
  public Tensor reshape(Type.Dense newType, List<Expr> newDims) {
    if (storage != null && newType.isInteger() == type.isInteger()) {
      return stored(newType, newDims, storage.buffer(), storage.offset());
    }
    return lazy(newType, newDims, newDims.equals(dims) ? this::at : i -> flat(flatten(newDims, i)));
  }

  /** A function of each element, as reals. */
  public Tensor map(UnaryOperator<Expr> function) {
    return rank() == 0
        ? Tensor.of(function.apply(scalar()).toReal())
        : lazy(type.toReal(), dims, index -> function.apply(at(index)));
  }

  public Tensor toReal() {
    return type.isInteger() ? map(Expr::toReal) : this;
  }

  @Override
  public Tensor promote(Type wanted) {
    return ((Type.Dense) wanted).isInteger() ? this : toReal();
  }

  @Override
  public List<Tensor> leaves() {
    return List.of(this);
  }
}
