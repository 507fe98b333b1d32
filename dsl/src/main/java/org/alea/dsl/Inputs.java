package org.alea.dsl;

import java.util.Arrays;
import java.util.List;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;

/**
 * A model's data, read by name. Each method throws {@link InputException} if the name is missing or
 * its value has another type or shape.
 */
public final class Inputs {
  private static final List<String> SHAPES = List.of("a number", "a sequence", "a matrix");

  private final Data data;

  Inputs(Data data) {
    this.data = data;
  }

  /** The values as they were read, for optional names and for preparing data in plain Java. */
  public Data raw() {
    return data;
  }

  public int integer(String name) {
    return whole(name, 0)[0];
  }

  public double real(String name) {
    return read(name, 0).reals()[0];
  }

  /** The length of a sequence, or the number of rows of a matrix. */
  public int length(String name) {
    int[] dims = data.require(name).dims();
    return dims.length > 0 ? dims[0] : read(name, 1).size();
  }

  /** The number of columns of a matrix. */
  public int columns(String name) {
    int[] dims = read(name, 2).dims();
    return dims.length > 1 ? dims[1] : 0;
  }

  public IntArray ints(String name) {
    return IntArray.wrap(name, whole(name, 1));
  }

  /** Integers of at least 0. */
  public IntArray counts(String name) {
    return IntArray.wrap(name, within(name, 0, Integer.MAX_VALUE, "at least 0"));
  }

  /** Integers from 1 to {@code levels}, as a Stan program takes them, made to count from 0. */
  public IntArray indices(String name, int levels) {
    int[] oneBased = within(name, 1, levels, "from 1 to " + levels);
    return IntArray.wrap(name, Arrays.stream(oneBased).map(index -> index - 1).toArray());
  }

  public Vector vector(String name) {
    return Vector.wrap(name, read(name, 1).reals());
  }

  /** A matrix, which a file holds as a list of rows. */
  public Matrix matrix(String name) {
    return Matrix.wrap(name, read(name, 2).reals(), length(name), columns(name));
  }

  private int[] within(String name, int least, int most, String expected) {
    int[] values = whole(name, 1);
    for (int i = 0; i < values.length; i++) {
      if (values[i] < least || values[i] > most) {
        throw wrong(name, "element %d is %d, but must be %s".formatted(i + 1, values[i], expected));
      }
    }
    return values;
  }

  private int[] whole(String name, int rank) {
    DataValue value = read(name, rank);
    int first = value.firstNonInteger();
    if (first >= 0) {
      String where = rank == 0 ? "" : " at element " + (first + 1);
      throw wrong(name, "expected a 32-bit integer" + where + ", found " + value.reals()[first]);
    }
    return value.ints();
  }

  private DataValue read(String name, int rank) {
    DataValue value = data.require(name);
    int[] dims = value.dims();
    if (!value.slots().isEmpty()) {
      throw wrong(name, "expected " + SHAPES.get(rank) + ", found a tuple");
    }
    boolean emptyMatrix = rank == 2 && dims.length == 1 && dims[0] == 0;
    if (dims.length != rank && !emptyMatrix) {
      throw wrong(name, "expected " + SHAPES.get(rank) + ", found " + shape(dims));
    }
    return value;
  }

  /** The reals of a name that must have exactly these sizes. */
  double[] reals(String name, int[] dims) {
    DataValue value = read(name, dims.length);
    boolean bothEmpty = value.size() == 0 && Arrays.stream(dims).anyMatch(dim -> dim == 0);
    if (!Arrays.equals(value.dims(), dims) && !bothEmpty) {
      throw wrong(name, "expected " + shape(dims) + ", found " + shape(value.dims()));
    }
    return value.reals();
  }

  private static String shape(int[] dims) {
    return dims.length == 0 ? "a number" : "sizes " + Arrays.toString(dims);
  }

  private InputException wrong(String name, String problem) {
    return new InputException(data.source(name) + ": '" + name + "': " + problem);
  }
}
