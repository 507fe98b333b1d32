package org.alea.ad.marginalize;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Site;
import org.alea.api.InputException;

/** The elements of all integer parameters, numbered from 0 in order. */
final class Elements {
  /** The most values that one gradient may add up. */
  static final double LIMIT = 3e7;

  final List<IntegerParameter> parameters;
  private final int[] firsts;
  private final int[] sizes;

  Elements(List<IntegerParameter> parameters) {
    this.parameters = parameters;
    firsts = new int[parameters.size() + 1];
    IntStream.Builder all = IntStream.builder();
    for (int p = 0; p < parameters.size(); p++) {
      IntegerParameter it = parameters.get(p);
      firsts[p + 1] = firsts[p] + it.lower().length;
      for (int i = 0; i < it.lower().length; i++) {
        double size = (double) it.upper()[i] - it.lower()[i] + 1;
        if (size < 1 || size > LIMIT) {
          throw new InputException(
              it.site()
                  .locate(
                      "'%s' runs from %d to %d; expected 1 to %,.0f values"
                          .formatted(it.name(), it.lower()[i], it.upper()[i], LIMIT)));
        }
        all.add((int) size);
      }
    }
    sizes = all.build().toArray();
  }

  int count() {
    return sizes.length;
  }

  /** The number of a parameter's first element. */
  int first(IntegerParameter parameter) {
    return firsts[parameters.indexOf(parameter)];
  }

  /**
   * How many values an element has. A number beyond the last stands for no element, and has one.
   */
  int size(int element) {
    return element < sizes.length ? sizes[element] : 1;
  }

  /** How many joint values some elements have. */
  double size(int[] scope) {
    double product = 1;
    for (int element : scope) {
      product *= size(element);
    }
    return product;
  }

  private IntegerParameter parameterOf(int element) {
    int p = 0;
    while (firsts[p + 1] <= element) {
      p++;
    }
    return parameters.get(p);
  }

  /** The refusal of a sum over elements that a statement ties together. */
  InputException tooLarge(Site site, int[] scope, double size) {
    String names =
        Arrays.stream(scope)
            .filter(element -> element < count())
            .mapToObj(it -> "'" + parameterOf(it).name() + "'")
            .distinct()
            .collect(Collectors.joining(" and "));
    return new InputException(
        site.locate(
            String.format(
                Locale.ROOT,
                "the sum over %s is too large: this ties %s%d of their elements together, which"
                    + " takes %.1e values or more, and the limit is %.0e. Let each term read only a"
                    + " few of them",
                names,
                scope.length > Scopes.LARGEST ? "at least " : "",
                scope.length,
                size,
                LIMIT)));
  }
}
