package org.alea.api;

import java.math.BigDecimal;
import java.util.List;

/**
 * One declared option of a plugin: name, type, default, range and help.
 *
 * <p>{@code Option.real("target-accept", 0.8, "Mean acceptance to aim for").above(0).below(1)} is
 * the flag {@code --target-accept} and the pipeline key {@code target-accept}.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private record Range(double low, boolean lowAllowed, double high, boolean highAllowed) {
    static final Range ALL =
        new Range(Double.NEGATIVE_INFINITY, false, Double.POSITIVE_INFINITY, false);

    boolean holds(double x) {
      return (lowAllowed ? x >= low : x > low) && (highAllowed ? x <= high : x < high);
    }

    String inWords() {
      String from = Double.isFinite(low) ? (lowAllowed ? " >= " : " > ") + plain(low) : "";
      String to = Double.isFinite(high) ? (highAllowed ? " <= " : " < ") + plain(high) : "";
      return from + (from.isEmpty() || to.isEmpty() ? "" : " and") + to;
    }

    private static String plain(double x) {
      return BigDecimal.valueOf(x).stripTrailingZeros().toPlainString();
    }
  }

  private final String name;
  private final Class<T> type;
  private final T defaultValue;
  private final String help;
  private final Range range;
  private final List<String> choices;

  private Option(
      String name, Class<T> type, T defaultValue, String help, Range range, List<String> choices) {
    this.name = name;
    this.type = type;
    this.defaultValue = defaultValue;
    this.help = help;
    this.range = range;
    this.choices = choices;
  }

  /** A whole number. */
  public static Option<Integer> integer(String name, int defaultValue, String help) {
    return new Option<>(name, Integer.class, defaultValue, help, Range.ALL, List.of());
  }

  /** A finite number. */
  public static Option<Double> real(String name, double defaultValue, String help) {
    return new Option<>(name, Double.class, defaultValue, help, Range.ALL, List.of());
  }

  /** A switch that is off unless given. */
  public static Option<Boolean> flag(String name, String help) {
    return new Option<>(name, Boolean.class, false, help, Range.ALL, List.of());
  }

  /** Any text. */
  public static Option<String> text(String name, String defaultValue, String help) {
    return new Option<>(name, String.class, defaultValue, help, Range.ALL, List.of());
  }

  /** One of some words, of which the first is the default. */
  public static Option<String> choice(String name, List<String> choices, String help) {
    List<String> copy = List.copyOf(choices);
    return new Option<>(name, String.class, copy.getFirst(), help, Range.ALL, copy);
  }

  /** This option, refusing numbers under the bound. */
  public Option<T> atLeast(double bound) {
    return within(new Range(bound, true, range.high, range.highAllowed));
  }

  /** This option, refusing the bound and numbers under it. */
  public Option<T> above(double bound) {
    return within(new Range(bound, false, range.high, range.highAllowed));
  }

  /** This option, refusing numbers over the bound. */
  public Option<T> atMost(double bound) {
    return within(new Range(range.low, range.lowAllowed, bound, true));
  }

  /** This option, refusing the bound and numbers over it. */
  public Option<T> below(double bound) {
    return within(new Range(range.low, range.lowAllowed, bound, false));
  }

  private Option<T> within(Range narrower) {
    return new Option<>(name, type, defaultValue, help, narrower, choices);
  }

  /** Lower-case words joined by hyphens. */
  public String name() {
    return name;
  }

  /** {@code Integer}, {@code Double}, {@code Boolean} or {@code String}. */
  public Class<T> type() {
    return type;
  }

  /** The value when none is given. */
  public T defaultValue() {
    return defaultValue;
  }

  /** One line of help. */
  public String help() {
    return help;
  }

  /** The values allowed, in words: {@code a whole number >= 1}. */
  public String expected() {
    if (type == Integer.class) {
      return "a whole number" + range.inWords();
    }
    if (type == Double.class) {
      return "a number" + range.inWords();
    }
    if (type == Boolean.class) {
      return "true or false";
    }
    return choices.isEmpty() ? "text" : "one of " + String.join(", ", choices);
  }

  /**
   * The value that a user's text stands for.
   *
   * @throws InputException if it has the wrong type or is out of range
   */
  public T parse(String text) {
    if (type == String.class && (choices.isEmpty() || choices.contains(text))) {
      return type.cast(text);
    }
    if (type == Boolean.class
        && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
      return type.cast(Boolean.valueOf(text));
    }
    if (type == Integer.class || type == Double.class) {
      try {
        BigDecimal number = new BigDecimal(text);
        if (range.holds(number.doubleValue())) {
          return type == Integer.class
              ? type.cast(number.intValueExact())
              : type.cast(number.doubleValue());
        }
      } catch (NumberFormatException | ArithmeticException e) {
        throw new InputException(refusal(text), e);
      }
    }
    throw new InputException(refusal(text));
  }

  private String refusal(String text) {
    return "option '" + name + "': expected " + expected() + ", found '" + text + "'";
  }
}
