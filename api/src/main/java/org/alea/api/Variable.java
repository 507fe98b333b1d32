package org.alea.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One named output of a model, which takes {@link #size()} neighbouring columns of a draw. */
public final class Variable {
  /** Where a variable's value comes from. */
  public enum Role {
    /** Inferred. */
    PARAMETER,
    /** A function of the parameters and the data. */
    TRANSFORMED,
    /** Computed for each draw, perhaps at random. */
    GENERATED
  }

  private final String name;
  private final Role role;
  private final int[] dims;
  private final int size;
  private final @Nullable List<String> columns;

  private final boolean summedOut;

  private Variable(
      String name, Role role, int[] dims, @Nullable List<String> columns, boolean summedOut) {
    this.summedOut = summedOut;
    this.name = name;
    this.role = role;
    this.dims = dims;
    this.columns = columns;
    int product = 1;
    for (int dim : dims) {
      product = Math.multiplyExact(product, dim);
    }
    this.size = product;
  }

  /** A scalar or a rectangular container. Its columns' first index runs fastest, as in Stan. */
  public static Variable of(String name, Role role, int... dims) {
    return new Variable(name, role, dims.clone(), null, false);
  }

  /** A variable of another shape, such as a tuple, with its columns' whole names. */
  public static Variable withColumns(String name, Role role, List<String> columns) {
    return new Variable(name, role, new int[] {columns.size()}, List.copyOf(columns), false);
  }

  /** This as an integer parameter, which has no coordinates and is drawn anew for each position. */
  public Variable summedOut() {
    return new Variable(name, Role.TRANSFORMED, dims, columns, true);
  }

  /** Whether it is such an integer parameter. */
  public boolean isSummedOut() {
    return summedOut;
  }

  /** The name as declared. */
  public String name() {
    return name;
  }

  /** Where its value comes from. */
  public Role role() {
    return role;
  }

  /** The number of columns. */
  public int size() {
    return size;
  }

  /** Its dimensions, outermost first. One made {@link #withColumns} has one, for its columns. */
  public int[] dims() {
    return dims.clone();
  }

  /** The place of one of its columns in the order of data, where the last index runs fastest. */
  public int element(int column) {
    int element = 0;
    int rest = column;
    for (int dim : dims) {
      element = element * dim + rest % dim;
      rest /= dim;
    }
    return element;
  }

  /** The column names, made on each call: {@code a.1.1, a.2.1, a.1.2, a.2.2}. */
  public List<String> columns() {
    if (columns != null) {
      return columns;
    }
    List<String> names = new ArrayList<>(size);
    for (int column = 0; column < size; column++) {
      StringBuilder text = new StringBuilder(name);
      int rest = column;
      for (int dim : dims) {
        text.append('.').append(rest % dim + 1);
        rest /= dim;
      }
      names.add(text.toString());
    }
    return names;
  }
}
