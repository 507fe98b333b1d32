package org.alea.ad.ir;

/** Puts numbers into messages. */
public final class Messages {
  private Messages() {}

  /** The template with one value for each {@code {}}. */
  public static String fill(String template, double... values) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (double value : values) {
      int hole = template.indexOf("{}", from);
      if (hole < 0) {
        break;
      }
      text.append(template, from, hole).append(number(value));
      from = hole + 2;
    }
    return text.append(template, from, template.length()).toString();
  }

  /** A number as users write it: whole numbers have no decimal point. */
  public static String number(double value) {
    if (Double.isNaN(value)) {
      return "nan";
    }
    if (Double.isInfinite(value)) {
      return value > 0 ? "inf" : "-inf";
    }
    boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
    return whole ? Long.toString((long) value) : Double.toString(value).replace('E', 'e');
  }
}
