package org.alea.functions.container;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.define.Call;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.ir.Expr;

/** The sizes of containers. */
public final class Sizes {
  private Sizes() {}

  public static void define(Definitions definitions) {
    String algebraic = "int(vector|row_vector|matrix)";
    definitions.add("rows", algebraic, call -> Tensor.of(Matrices.rows(call.tensor(0))));
    definitions.add("cols", algebraic, call -> Tensor.of(Matrices.columns(call.tensor(0))));
    definitions.add("size", ofOne("int(T)", Type.INT, true), Sizes::size);
    definitions.add("num_elements", ofOne("int(container)", Type.INT, false), Sizes::elements);
    definitions.add("dims", ofOne("array[] int(T)", Type.INT.withArrayRank(1), true), Sizes::dims);
  }

  private static Signature ofOne(String description, Type result, boolean scalars) {
    return Signature.of(
        description, types -> types.size() == 1 && fits(types.getFirst(), scalars) ? result : null);
  }

  private static boolean fits(Type type, boolean scalars) {
    return type.arrayRank() > 0 || (type instanceof Type.Dense one && (scalars || one.rank() > 0));
  }

  private static Tensor size(Call call) {
    Value x = call.arguments().getFirst();
    Tensor leaf = x.leaves().getFirst();
    return Tensor.of(x.type().arrayRank() > 0 ? leaf.dim(0) : leaf.count());
  }

  private static Tensor elements(Call call) {
    Expr total = Expr.of(0);
    for (Tensor leaf : call.arguments().getFirst().leaves()) {
      total = total.plus(leaf.count());
    }
    return Tensor.of(total);
  }

  private static Tensor dims(Call call) {
    Value x = call.arguments().getFirst();
    List<Expr> all = x.leaves().getFirst().dims();
    int arrays = x.type().arrayRank();
    List<Expr> dims = new ArrayList<>(x instanceof Tensor ? all : all.subList(0, arrays));
    // As in Stan, a vector has both its rows and its columns.
    if (x.type() instanceof Type.Dense type && type.element().rank() == 1) {
      dims.add(type.element() == Type.Element.VECTOR ? arrays + 1 : arrays, Expr.of(1));
    }
    return Matrices.sequence(
        call.denseResult(),
        Expr.of(dims.size()),
        position -> {
          Expr dim = Expr.of(0);
          for (int i = 0; i < dims.size(); i++) {
            dim = Expr.select(position.eq(Expr.of(i)), dims.get(i), dim);
          }
          return dim;
        });
  }
}
