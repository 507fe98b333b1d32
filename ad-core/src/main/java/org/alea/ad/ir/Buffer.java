package org.alea.ad.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A flat array of integers or reals: either working memory, or data that never change. */
public final class Buffer implements Location {
  /** The length of a buffer that is sized while the program runs. */
  public static final int DYNAMIC = -1;

  private final String name;
  private final boolean integer;
  private final int length;
  private final @Nullable Object content;
  private @Nullable Range range;
  private @Nullable Buffer untraced;

  /** Working memory of the given length, or of {@link #DYNAMIC} length. */
  public Buffer(String name, boolean integer, int length) {
    this(name, integer, length, null);
  }

  private Buffer(String name, boolean integer, int length, @Nullable Object content) {
    this.name = name;
    this.integer = integer;
    this.length = length;
    this.content = content;
  }

  /** Data. The array is not copied, and must not change. */
  public static Buffer of(String name, double[] values) {
    return new Buffer(name, false, values.length, values);
  }

  /** Data. The array is not copied, and must not change. */
  public static Buffer of(String name, int[] values) {
    return new Buffer(name, true, values.length, values);
  }

  /**
   * The same data under a name, of which no element folds to a number, so that an analysis sees
   * where each goes.
   */
  public Buffer traced(String dataName) {
    Buffer traced = new Buffer(dataName, integer, length, Objects.requireNonNull(content));
    traced.untraced = this;
    return traced;
  }

  /** The buffer whose elements fold: this one, unless it is {@link #traced}. */
  public Buffer untraced() {
    return untraced == null ? this : untraced;
  }

  /** Whether it holds a program's data, and not a literal of its text. */
  public boolean isData() {
    return isConstant() && !name.isEmpty();
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isInteger() {
    return integer;
  }

  public int length() {
    return length;
  }

  public boolean isConstant() {
    return content != null;
  }

  /** The content of a constant buffer of reals. */
  public double[] reals() {
    return (double[]) Objects.requireNonNull(content);
  }

  /** The content of a constant buffer of integers. */
  public int[] ints() {
    return (int[]) Objects.requireNonNull(content);
  }

  /** The element at a zero-based position, which the caller has checked. */
  public Expr at(Expr position) {
    int known = position.intOr(-1);
    if (isConstant() && untraced == null && known >= 0 && known < length) {
      return integer ? Expr.of(ints()[known]) : Expr.of(reals()[known]);
    }
    return new Load(this, position);
  }

  Range range() {
    if (range == null) {
      // A known range would fold the comparisons through which traced data decides a branch.
      boolean known = isConstant() && length > 0 && (untraced == null || (integer && length > 1));
      range = known ? scan() : integer ? Range.ANY_INTEGER : Range.UNKNOWN;
    }
    return range;
  }

  private Range scan() {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < length; i++) {
      double value = integer ? ints()[i] : reals()[i];
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
    return new Range(min, max);
  }

  @Override
  public String toString() {
    return name + "_" + Integer.toString(hashCode() % 1296, 36);
  }
}
