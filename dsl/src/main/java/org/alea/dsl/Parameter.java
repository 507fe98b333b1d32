package org.alea.dsl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.define.constraint.Transform;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** One parameter, and the maps between it and its coordinates, which are in Stan's order. */
final class Parameter {
  private static final List<Type.Dense> TYPES = List.of(Type.REAL, Type.VECTOR, Type.MATRIX);

  final String name;
  final Node node;
  private final int[] sizes;
  private final List<Expr> dims;
  private final List<Expr> freeDims;
  private final Function<Lowering, Transform> transform;
  private final boolean elementwise;
  private final int offset;
  private final int column;
  private final Bounds bounds;
  private final @Nullable Structure structure;

  Parameter(
      String name,
      int[] sizes,
      Bounds bounds,
      @Nullable Structure structure,
      int offset,
      int column) {
    this.bounds = bounds;
    this.structure = structure;
    this.column = column;
    this.name = name;
    this.sizes = sizes;
    this.offset = offset;
    this.dims = Arrays.stream(sizes).mapToObj(Expr::of).toList();
    this.elementwise = structure == null;
    this.transform = structure == null ? bounds::transform : _ -> structure;
    this.freeDims = structure == null ? dims : structure.freeDims(dims);
    this.node = new Node(bounds.nodes(), List.of(), Node.VARIES, (to, _) -> constrain(to));
  }

  /** The number of coordinates. */
  int size() {
    return Tensor.product(freeDims).intOr(0);
  }

  /** The number of columns in a draw. */
  int columns() {
    return Tensor.product(dims).intOr(0);
  }

  /** As a parameter of the IR. */
  FactoredProgram.Parameter describe(Lowering to) {
    int from = to.readsColumns() ? column : offset;
    int until = from + (to.readsColumns() ? columns() : size());
    Tensor value = to.value(node);
    return new FactoredProgram.Parameter(
        name, node.site, from, until, bounds.lower(to), bounds.upper(to), structure, value);
  }

  private Tensor constrain(Lowering to) {
    if (to.readsColumns()) {
      return Tensor.lazy(
          TYPES.get(dims.size()), dims, i -> to.position().at(columnMajor(column, dims, i)));
    }
    Type.Dense type = TYPES.get(freeDims.size());
    Tensor free =
        freeDims.size() == 1
            ? Tensor.stored(type, freeDims, to.position(), Expr.of(offset))
            : Tensor.lazy(type, freeDims, i -> to.position().at(columnMajor(offset, freeDims, i)));
    Transform.Constrained result = transform.apply(to).constrain(to.code, name, free, dims);
    Tensor value = to.settle(result.value());
    if (!result.logJacobian().is(0)) {
      to.code.addToTarget(result.logJacobian(), Stmt.Role.JACOBIAN);
    }
    return value;
  }

  /** Writes the coordinates of a given value, which then stands for this in later bounds. */
  void unconstrain(Lowering to, Inputs values, Tensor position) {
    Buffer given = Buffer.of(name, values.reals(name, sizes));
    unconstrain(to, Tensor.stored(TYPES.get(dims.size()), dims, given, Expr.of(0)), position);
  }

  void unconstrain(Lowering to, Tensor value, Tensor position) {
    Code code = to.code;
    Transform map = transform.apply(to);
    code.setSite(node.site);
    map.check(code, name, value);
    Tensor free = code.store(map.unconstrain(code, name, value));
    String message = name + " must be finite and not on the boundary of its constraint";
    code.forEach(
        freeDims,
        index -> {
          code.rejectUnless(free.at(index).isFinite(), message);
          code.set(position, free.at(index), columnMajor(offset, freeDims, index));
        });
    to.bind(node, value);
  }

  /** The position of an element where the first index runs fastest. */
  static Expr columnMajor(int offset, List<Expr> dims, Expr[] index) {
    Expr[] reversed = Arrays.asList(index).reversed().toArray(new Expr[0]);
    return Tensor.flatten(dims.reversed(), reversed).plus(offset);
  }

  /** What messages call a coordinate, or null if it is another parameter's. */
  @Nullable String coordinateName(int coordinate) {
    int rest = coordinate - offset;
    if (rest < 0 || rest >= size()) {
      return null;
    }
    List<Integer> index = new ArrayList<>();
    for (Expr dim : freeDims) {
      index.add(rest % dim.intOr(1) + 1);
      rest /= dim.intOr(1);
    }
    return (elementwise ? "" : "unconstrained ") + name + (index.isEmpty() ? "" : index.toString());
  }
}
