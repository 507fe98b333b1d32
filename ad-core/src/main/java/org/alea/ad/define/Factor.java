package org.alea.ad.define;

import java.util.List;
import java.util.Optional;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * One call of a density or a CDF, as the program states it. Its values may be read only where the
 * call's code begins.
 *
 * @param family the distribution's name, with no suffix
 * @param arguments the outcome, and then the parameters
 * @param lower the truncation's bound, if any
 * @param upper the same
 * @param library writes other functions of the family
 */
public record Factor(
    String family,
    Kind kind,
    List<Value> arguments,
    @Nullable Expr lower,
    @Nullable Expr upper,
    Site site,
    Library library)
    implements Stmt.Meaning {
  /** What kind of function is called. */
  public enum Kind {
    /** A density of the library's, whose sum over rows is {@link Code#sumOfRows}. */
    DENSITY,
    /** A density that the program defines or truncates, which may have factors inside it. */
    COMPOSITE,
    /** A CDF, or the logarithm of one or of its complement. */
    CUMULATIVE
  }

  /** The functions that a program can call, for the code that is being written. */
  @FunctionalInterface
  public interface Library {
    /** Writes a call; or nothing, with a result of null, if no overload takes the arguments. */
    @Nullable Value call(String function, List<Value> arguments);
  }

  /** The factor of a function such as {@code normal_lpdf}, if it is a density or a CDF. */
  public static Optional<Factor> of(
      String function, boolean builtIn, List<Value> arguments, Site site, Library library) {
    int last = function.lastIndexOf('_');
    Kind kind =
        switch (function.substring(last + 1)) {
          case "lpdf", "lpmf", "lupdf", "lupmf" -> builtIn ? Kind.DENSITY : Kind.COMPOSITE;
          case "cdf", "lcdf", "lccdf" -> Kind.CUMULATIVE;
          default -> null;
        };
    return kind == null || last < 0 || arguments.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Factor(function.substring(0, last), kind, arguments, null, null, site, library));
  }

  /** The description of a factor's statement. */
  public static Factor of(Stmt.Factor statement) {
    return (Factor) statement.meaning();
  }

  public Value outcome() {
    return arguments.getFirst();
  }

  public boolean isDensity() {
    return kind != Kind.CUMULATIVE;
  }

  public boolean isTruncated() {
    return lower != null || upper != null;
  }
}
