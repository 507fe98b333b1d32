package org.alea.distributions;

import java.util.stream.Stream;

/** An expression that draws, and the distribution that it must have. */
public record Law(String expression, String name, double... parameters) {
  /** Every line of generators.txt. */
  public static Stream<Law> all() {
    return ReferenceTables.lines("generators.txt").stream().map(Law::parse);
  }

  private static Law parse(String line) {
    String[] sides = line.split(" ~ ", -1);
    String law = sides[sides.length - 1];
    String name = law.substring(0, law.indexOf('('));
    String arguments = law.substring(name.length() + 1, law.length() - 1);
    String expression = sides.length == 1 ? name + "_rng(" + arguments + ")" : sides[0];
    return new Law(expression, name, ReferenceTables.numbers(arguments.replace(",", "")));
  }

  @Override
  public String toString() {
    return expression;
  }
}
