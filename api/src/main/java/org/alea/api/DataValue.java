package org.alea.api;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scalar, a rectangular array of numbers, or tuples. Numbers are flat and row-major: the last
 * index runs fastest. Their arrays are shared and never copied, so nobody may change them.
 */
public final class DataValue {
  private final int[] dims;
  private final int @Nullable [] ints;
  private final double @Nullable [] reals;
  private final List<DataValue> slots;
  private final @Nullable String problem;

  private int[] missing = {};

  private DataValue(
      int[] dims,
      int @Nullable [] ints,
      double @Nullable [] reals,
      List<DataValue> slots,
      @Nullable String problem) {
    this.dims = dims;
    this.ints = ints;
    this.reals = reals;
    this.slots = slots;
    this.problem = problem;
  }

  /** An integer. */
  public static DataValue of(int value) {
    return of(new int[] {value}, new int[0]);
  }

  /** A real. */
  public static DataValue of(double value) {
    return of(new double[] {value}, new int[0]);
  }

  /** Integers in one dimension. */
  public static DataValue of(int[] values) {
    return of(values, new int[] {values.length});
  }

  /** Reals in one dimension. */
  public static DataValue of(double[] values) {
    return of(values, new int[] {values.length});
  }

  /** Integers with these dimensions, outermost first; none for a scalar. */
  public static DataValue of(int[] values, int[] dims) {
    return new DataValue(checked(dims, values.length), values, null, List.of(), null);
  }

  /** Reals with these dimensions, outermost first; none for a scalar. */
  public static DataValue of(double[] values, int[] dims) {
    return new DataValue(checked(dims, values.length), null, values, List.of(), null);
  }

  /**
   * A tuple (no dimensions) or an array of tuples, held slot by slot. A slot's dimensions are the
   * array's followed by its own: five of {@code tuple(real, vector[3])} have slots [5] and [5, 3].
   */
  public static DataValue tuple(List<DataValue> slots, int[] dims) {
    return new DataValue(dims.clone(), null, null, List.copyOf(slots), null);
  }

  /** Something that is not numbers, such as text or a ragged list: an error only if it is used. */
  public static DataValue unusable(String problem) {
    return new DataValue(new int[0], null, null, List.of(), problem);
  }

  /**
   * These numbers with some missing. It is unusable, but to a model that can infer them.
   *
   * @param cells their flat indices, ascending
   * @param problem where the first is, for the message of a model that can't
   */
  public DataValue withMissing(int[] cells, String problem) {
    double[] numbers = reals().clone();
    Arrays.stream(cells).forEach(cell -> numbers[cell] = Double.NaN);
    DataValue incomplete = new DataValue(dims, null, numbers, List.of(), problem);
    incomplete.missing = cells.clone();
    return incomplete;
  }

  /** The flat indices of the missing numbers, which {@link #reals()} gives as NaN. */
  public int[] missing() {
    return missing.clone();
  }

  private static int[] checked(int[] dims, int length) {
    double size = 1;
    for (int dim : dims) {
      size *= dim;
    }
    if (size != length) {
      throw new IllegalArgumentException(length + " values for shape " + Arrays.toString(dims));
    }
    return dims.clone();
  }

  /** The dimensions, outermost first; empty for a scalar or a single tuple. */
  public int[] dims() {
    return dims.clone();
  }

  /** How many numbers it holds; 0 for tuples and unusable values. */
  public int size() {
    if (ints != null) {
      return ints.length;
    }
    return reals == null ? 0 : reals.length;
  }

  /** The slots of a tuple or an array of tuples; empty for anything else. */
  public List<DataValue> slots() {
    return slots;
  }

  /** Why it can't be used, if it can't: what was expected and found. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** The flat index of the first number that is not a 32-bit integer, or -1 if all are. */
  public int firstNonInteger() {
    if (reals != null) {
      for (int i = 0; i < reals.length; i++) {
        if ((int) reals[i] != reals[i]) {
          return i;
        }
      }
    }
    return -1;
  }

  /** The numbers as reals; a new array only if they are held as integers. */
  public double[] reals() {
    if (reals != null) {
      return reals;
    }
    int[] whole = ints();
    double[] widened = new double[whole.length];
    for (int i = 0; i < whole.length; i++) {
      widened[i] = whole[i];
    }
    return widened;
  }

  /**
   * The numbers as integers; a new array only if they are held as reals.
   *
   * @throws InputException unless it holds numbers and {@link #firstNonInteger()} is -1
   */
  public int[] ints() {
    if (ints != null) {
      return ints;
    }
    if (reals == null) {
      throw new InputException(problem == null ? "expected numbers, found a tuple" : problem);
    }
    int wrong = firstNonInteger();
    if (wrong >= 0) {
      throw new InputException("expected a 32-bit integer, found " + reals[wrong]);
    }
    int[] narrowed = new int[reals.length];
    for (int i = 0; i < reals.length; i++) {
      narrowed[i] = (int) reals[i];
    }
    return narrowed;
  }

  /** An equal value that shares no array with this one. */
  DataValue copy() {
    if (problem != null && missing.length > 0) {
      return withMissing(missing, problem);
    }
    return new DataValue(
        dims,
        ints == null ? null : ints.clone(),
        reals == null ? null : reals.clone(),
        slots.stream().map(DataValue::copy).toList(),
        problem);
  }

  /** Whether both have the same shape and numbers, or both are unusable. */
  public boolean agreesWith(DataValue other) {
    if ((problem != null && missing.length == 0)
        || (other.problem != null && other.missing.length == 0)) {
      return problem != null && other.problem != null;
    }
    if (!Arrays.equals(dims, other.dims) || slots.size() != other.slots.size()) {
      return false;
    }
    for (int i = 0; i < slots.size(); i++) {
      if (!slots.get(i).agreesWith(other.slots.get(i))) {
        return false;
      }
    }
    return size() == other.size() && (size() == 0 || Arrays.equals(reals(), other.reals()));
  }
}
