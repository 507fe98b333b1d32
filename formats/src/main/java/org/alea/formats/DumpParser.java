package org.alea.formats;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Variable;

/** Reads assignments such as {@code x <- structure(c(1, 2, 3, 4), .Dim = c(2L, 2L))}. */
final class DumpParser {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:[\\s;\\ufeff]|#[^\\n"
              + "]*+)*+(<-|\"[^\"]*+\"|'[^']*+'|`[^`]*+`"
              + "|[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?L?|[-+]?[\\p{L}.][\\p{L}\\w.]*+|.|$)");
  private static final int MOST_NUMBERS = 1 << 28;

  private final String source;
  private final String text;
  private final Matcher matcher;
  private String token = "";

  DumpParser(String source, String text) {
    this.source = source;
    this.text = text;
    matcher = TOKEN.matcher(text);
    next();
  }

  Map<String, DataValue> variables() {
    Map<String, DataValue> values = new LinkedHashMap<>();
    while (!token.isEmpty()) {
      String name = next().replaceAll("^[\"'`]|[\"'`]$", "");
      if (!accept("=")) {
        expect("<-");
      }
      if (values.put(name, value()) != null) {
        values.put(name, DataValue.unusable("it is given twice"));
      }
    }
    return values;
  }

  private DataValue value() {
    if (!accept("structure")) {
      return sequence();
    }
    expect("(");
    double[] numbers = sequence().reals();
    int[] dims = {numbers.length};
    while (accept(",")) {
      String attribute = next();
      expect("=");
      if (attribute.equals(".Dim") || attribute.equals("dim")) {
        dims = Arrays.stream(sequence().reals()).mapToInt(size -> (int) size).toArray();
      } else {
        skipArgument();
      }
    }
    if (Arrays.stream(dims)
            .mapToDouble(size -> size < 0 ? Double.NaN : size)
            .reduce(1, (a, b) -> a * b)
        != numbers.length) {
      throw error("sizes that fit " + numbers.length + " values", Arrays.toString(dims));
    }
    expect(")");
    // R's first index runs fastest, as that of a draw's columns does.
    Variable shape = Variable.of("", Variable.Role.GENERATED, dims);
    double[] ordered = new double[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      ordered[shape.element(i)] = numbers[i];
    }
    return DataValue.of(ordered, dims);
  }

  private void skipArgument() {
    for (int depth = 0;
        !token.isEmpty() && (depth > 0 || !(token.equals(",") || token.equals(")")));
        next()) {
      depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
    }
  }

  private DataValue sequence() {
    DoubleStream.Builder numbers = DoubleStream.builder();
    if (accept("integer") || accept("double") || accept("numeric")) {
      expect("(");
      double[] zeros = new double[token.equals(")") ? 0 : count(number())];
      expect(")");
      return DataValue.of(zeros);
    }
    if (!accept("c")) {
      boolean range = element(numbers);
      double[] all = numbers.build().toArray();
      return range ? DataValue.of(all) : DataValue.of(all[0]);
    }
    expect("(");
    for (boolean first = true; !accept(")"); first = false) {
      if (!first) {
        expect(",");
      }
      element(numbers);
    }
    return DataValue.of(numbers.build().toArray());
  }

  /** Adds a number or a range, and says whether it was a range. */
  private boolean element(DoubleStream.Builder numbers) {
    double from = number();
    if (accept("=")) {
      throw error("a number", "a name");
    }
    boolean range = accept(":");
    double to = range ? number() : from;
    numbers.add(from);
    for (int i = 1, last = range ? count(Math.abs(to - from)) : 0; i <= last; i++) {
      numbers.add(to > from ? from + i : from - i);
    }
    return range;
  }

  private int count(double number) {
    if (!(number >= 0 && number <= MOST_NUMBERS)) {
      throw error("a length of at most " + MOST_NUMBERS, "" + number);
    }
    return (int) number;
  }

  private double number() {
    double value =
        switch (token) {
          case "Inf", "+Inf", "Infinity", "inf" -> Double.POSITIVE_INFINITY;
          case "-Inf", "-Infinity", "-inf" -> Double.NEGATIVE_INFINITY;
          case "NaN" -> Double.NaN;
          case "TRUE" -> 1;
          case "FALSE" -> 0;
          default -> written();
        };
    next();
    return value;
  }

  private double written() {
    try {
      return Double.parseDouble(token.replace("L", ""));
    } catch (NumberFormatException e) {
      throw error("a number", found());
    }
  }

  private String next() {
    String current = token;
    token = matcher.find() ? matcher.group(1) : "";
    return current;
  }

  private boolean accept(String wanted) {
    return token.equals(wanted) && !next().isEmpty();
  }

  private void expect(String wanted) {
    if (!accept(wanted)) {
      throw error("'" + wanted + "'", found());
    }
  }

  private String found() {
    return token.isEmpty()
        ? "the end of the file"
        : "'" + token.substring(0, Math.min(40, token.length())) + "'";
  }

  private InputException error(String expected, String found) {
    int at = token.isEmpty() ? text.length() : matcher.start(1);
    long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    return new InputException(
        "%s, line %d: expected %s, found %s".formatted(source, line, expected, found));
  }
}
