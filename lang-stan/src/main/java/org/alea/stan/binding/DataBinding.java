package org.alea.stan.binding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Statement;
import org.alea.stan.layout.DrawLayout;
import org.alea.stan.layout.Layout;
import org.alea.stan.values.Values;
import org.jspecify.annotations.Nullable;

/** Matches one variable of a data file, or of initial values, with its declaration. */
public final class DataBinding {
  private final Data data;
  private final Statement.Declaration declaration;

  private DataBinding(Data data, Statement.Declaration declaration) {
    this.data = data;
    this.declaration = declaration;
  }

  /**
   * The variable as constants, which share the arrays of {@code data}.
   *
   * @throws InputException unless it has the sizes of {@code shape}, and integers where that has
   */
  public static Value read(Data data, Statement.Declaration declaration, Value shape) {
    String name = declaration.name();
    DataValue given =
        Layout.count(shape) == 0 && data.find(name).isEmpty() ? null : data.require(name);
    return new DataBinding(data, declaration).bind(name, shape, given);
  }

  private Value bind(String name, Value shape, @Nullable DataValue given) {
    if (given == null || (Layout.count(shape) == 0 && isEmptyList(given))) {
      return Values.map(shape, leaf -> constant(name, leaf, DataValue.of(new int[0])));
    }
    if (given.problem().isPresent()) {
      throw new InputException(
          data.source(declaration.name()) + ": '" + name + "': " + given.problem().get());
    }
    if (shape instanceof Value.Tuple tuple) {
      return bindTuple(name, tuple, given);
    }
    Tensor tensor = (Tensor) shape;
    int[] dims = DrawLayout.sizes(tensor.dims());
    if (!given.slots().isEmpty()) {
      throw mismatch(name, describe(dims), "a tuple");
    }
    if (!Arrays.equals(dims, given.dims())) {
      throw mismatch(name, describe(dims), describe(given.dims()) + hint(dims, given.dims()));
    }
    int wrong = tensor.type().isInteger() ? given.firstNonInteger() : -1;
    if (wrong >= 0) {
      throw mismatch(
          name + indices(dims, wrong),
          "an integer from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE,
          Messages.number(given.reals()[wrong]));
    }
    return constant(name, tensor, given);
  }

  private Value bindTuple(String name, Value.Tuple tuple, DataValue given) {
    int count = tuple.slots().size();
    int[] dims = DrawLayout.sizes(tuple.leaves().getFirst().dims().subList(0, tuple.arrayRank()));
    if (given.slots().size() != count) {
      throw mismatch(
          name,
          "tuples with " + count + " slots, each written {\"1\": ..., \"2\": ...}",
          given.slots().isEmpty() ? describe(given.dims()) : given.slots().size() + " slots");
    }
    if (!Arrays.equals(dims, given.dims())) {
      throw mismatch(name, describe(dims), describe(given.dims()));
    }
    List<Value> slots = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      slots.add(bind(name + "." + (i + 1), tuple.slots().get(i), given.slots().get(i)));
    }
    return new Value.Tuple(slots, tuple.arrayRank());
  }

  /** JSON cannot show the inner sizes of an empty container. */
  private static boolean isEmptyList(DataValue given) {
    return Arrays.stream(given.dims()).anyMatch(size -> size == 0);
  }

  private static Tensor constant(String name, Tensor shape, DataValue given) {
    Buffer buffer =
        shape.type().isInteger() ? Buffer.of(name, given.ints()) : Buffer.of(name, given.reals());
    return shape.rank() == 0
        ? Tensor.of(buffer.at(Expr.of(0)))
        : Tensor.stored(shape.type(), shape.dims(), buffer, Expr.of(0));
  }

  private InputException mismatch(String name, String expected, String found) {
    Position at = declaration.position();
    return new InputException(
        "%s: '%s' does not fit its declaration (%s, line %d): expected %s, found %s"
            .formatted(
                data.source(declaration.name()), name, at.file(), at.line(), expected, found));
  }

  private static String describe(int[] dims) {
    return switch (dims.length) {
      case 0 -> "a single value";
      case 1 -> "a list of " + dims[0];
      default -> "nested lists of sizes " + Arrays.toString(dims);
    };
  }

  private static String hint(int[] expected, int[] found) {
    if (found.length == 0 && Arrays.equals(expected, new int[] {1})) {
      return "; a container with one element still needs its brackets";
    }
    boolean transposed =
        expected.length == 2 && Arrays.equals(found, new int[] {expected[1], expected[0]});
    return transposed ? "; a matrix is written as a list of rows" : "";
  }

  private static String indices(int[] dims, int position) {
    int[] index = new int[dims.length];
    int rest = position;
    for (int i = dims.length - 1; i >= 0; i--) {
      index[i] = rest % dims[i] + 1;
      rest /= dims[i];
    }
    return dims.length == 0 ? "" : Arrays.toString(index);
  }
}
