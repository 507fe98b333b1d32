package org.alea.stan.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.stan.analysis.Syntax;
import org.jspecify.annotations.Nullable;

/** Containers that are written out element by element. Those of constants are data. */
public final class Literals {
  /** Larger constants are joined when the code runs, by a loop. */
  private static final int MOST_FOLDED = 1 << 16;

  private Literals() {}

  public static Value array(Code code, Type type, List<Value> elements) {
    Type element = type.withArrayRank(type.arrayRank() - 1);
    List<Iterator<Tensor>> leaves = new ArrayList<>();
    for (Value value : elements) {
      leaves.add(value.promote(element).leaves().iterator());
    }
    return Values.build(
        type,
        dense -> {
          List<Tensor> parts = new ArrayList<>();
          for (Iterator<Tensor> each : leaves) {
            parts.add(each.next());
          }
          return stack(code, "the elements of an array", dense, parts);
        });
  }

  /** A row vector of scalars, or a matrix of row vectors. */
  public static Value rows(Code code, Type type, List<Value> elements) {
    if (elements.isEmpty()) {
      return Values.undefined(Type.ROW_VECTOR, List.of(Expr.of(0)));
    }
    List<Tensor> parts = new ArrayList<>();
    for (Value element : elements) {
      parts.add((Tensor) element);
    }
    return stack(code, "the rows of a matrix", (Type.Dense) type, parts);
  }

  private static Tensor stack(Code code, String description, Type.Dense type, List<Tensor> parts) {
    Tensor first = parts.getFirst();
    boolean known = true;
    for (Tensor part : parts) {
      code.sameDims(description, first, part);
      known &= part.dims().equals(first.dims()) && part.count().intOr(-1) >= 0;
    }
    List<Expr> dims = Syntax.joined(List.of(Expr.of(parts.size())), first.dims());
    Buffer constants = known ? fold(type, parts) : null;
    if (constants != null) {
      return Tensor.stored(type, dims, constants, Expr.of(0));
    }
    Tensor result = code.allocate("", type, dims);
    for (int i = 0; i < parts.size(); i++) {
      Tensor part = parts.get(i);
      Expr position = Expr.of(i);
      if (part.rank() == 0) {
        code.set(result, part.scalar(), position);
      } else {
        code.copy(result.part(position), part);
      }
    }
    return result;
  }

  private static @Nullable Buffer fold(Type.Dense type, List<Tensor> parts) {
    int count = parts.getFirst().count().intOr(0);
    if (count > MOST_FOLDED) {
      return null;
    }
    double[] numbers = new double[count * parts.size()];
    int next = 0;
    for (Tensor part : parts) {
      for (int i = 0; i < count; i++) {
        if (!(constantAt(part, i) instanceof Constant constant)) {
          return null;
        }
        numbers[next++] = constant.value();
      }
    }
    return type.isInteger()
        ? Buffer.of("", Arrays.stream(numbers).mapToInt(number -> (int) number).toArray())
        : Buffer.of("", numbers);
  }

  private static @Nullable Expr constantAt(Tensor part, int position) {
    return part.isStatic() ? part.flat(Expr.of(position)) : null;
  }
}
