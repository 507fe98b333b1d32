package org.alea.stan.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.ad.ir.Site;
import org.alea.ad.run.Failure;
import org.alea.api.Variable;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Statement;

/** The variables that a draw holds, and where each of their elements goes. */
public final class DrawLayout {
  private final List<Variable> variables = new ArrayList<>();
  private final Map<String, Value> shapes = new HashMap<>();
  private final Map<String, List<Layout>> layouts = new HashMap<>();
  private int count;

  public List<Variable> variables() {
    return List.copyOf(variables);
  }

  /** Each variable before it has a value, by name. */
  public Map<String, Value> shapes() {
    return shapes;
  }

  public int count() {
    return count;
  }

  public void add(Statement.Declaration declaration, Value shape, Variable.Role role) {
    String name = declaration.name();
    double total = count + Layout.count(shape);
    if (total > Code.MAX_ELEMENTS) {
      String message = "with " + name + ", a draw would have {} values; the limit is {}";
      Position at = declaration.position();
      throw Failure.error(Messages.fill(message, total, Code.MAX_ELEMENTS))
          .at(new Site(at.file(), at.line()));
    }
    shapes.put(name, shape);
    layouts.put(name, Layout.of(shape, count, Layout.Order.COLUMNS));
    count = (int) total;
    if (shape instanceof Tensor tensor) {
      variables.add(Variable.of(name, role, sizes(tensor.dims())));
    } else {
      List<String> names = new ArrayList<>();
      name(name, shape, 0, names);
      variables.add(Variable.withColumns(name, role, names));
    }
  }

  /** Describes the latest variable in another way. */
  public void describeLast(UnaryOperator<Variable> other) {
    variables.add(other.apply(variables.removeLast()));
  }

  /** Names the columns of what {@code depth} indices select: {@code u.1:2.3}. */
  private static void name(String prefix, Value shape, int depth, List<String> names) {
    List<Expr> dims = shape.leaves().getFirst().dims();
    int rank = shape instanceof Value.Tuple tuple ? tuple.arrayRank() : dims.size();
    int[] own = sizes(dims.subList(depth, rank));
    for (String element : Variable.of(prefix, Variable.Role.GENERATED, own).columns()) {
      if (shape instanceof Value.Tuple tuple) {
        for (int i = 0; i < tuple.slots().size(); i++) {
          name(element + ":" + (i + 1), tuple.slots().get(i), rank, names);
        }
      } else {
        names.add(element);
      }
    }
  }

  /** Writes a variable into a draw. */
  public void write(Code code, String name, Value value, Buffer draw) {
    Iterator<Tensor> tensors = value.leaves().iterator();
    for (Layout layout : Objects.requireNonNull(layouts.get(name))) {
      layout.write(code, tensors.next(), draw);
    }
  }

  public static int[] sizes(List<Expr> dims) {
    int[] sizes = new int[dims.size()];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = dims.get(i).intOr(0);
    }
    return sizes;
  }
}
