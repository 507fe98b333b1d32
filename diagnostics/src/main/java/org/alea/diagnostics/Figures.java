package org.alea.diagnostics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as people read them, the same in every locale. */
public final class Figures {
  private static final int MOST_DIGITS = 15;

  private Figures() {}

  /** Rounds to so many decimals. */
  public static String fixed(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return notFinite(value);
    }
    return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** Rounds to so many significant digits, but not within the whole part of a moderate number. */
  public static String significant(double value, int digits) {
    if (!Double.isFinite(value)) {
      return notFinite(value);
    }
    if (value == 0) {
      return "0";
    }
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent < -4 || exponent >= Math.max(digits, 7)) {
      return rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
    return fixed(value, Math.max(0, digits - 1 - exponent));
  }

  /** Shows three digits, or as many as it takes to show two of the spread around the value. */
  static String resolving(double value, double spread) {
    double extra = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(spread));
    if (Double.isFinite(extra)) {
      return significant(value, Math.clamp((long) extra + 2, 3, MOST_DIGITS));
    }
    return value == (int) value ? fixed(value, 0) : significant(value, 6);
  }

  private static String notFinite(double value) {
    if (Double.isNaN(value)) {
      return "NaN";
    }
    return value > 0 ? "inf" : "-inf";
  }
}
