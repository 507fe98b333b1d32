package org.alea.ad.define;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The argument types that an overload takes, and the type that it then returns. */
public interface Signature {
  /** How arguments fit, or null if they do not. {@code toString()} is what errors show. */
  @Nullable Match match(List<Type> arguments);

  /**
   * A fit.
   *
   * @param parameters the types to which the arguments are promoted before the overload sees them
   */
  record Match(Type result, List<Type> parameters) {}

  /**
   * Reads a signature such as {@code vector(matrix, vector)}. A type is spelt as in Stan ({@code
   * array[,] real}, {@code tuple(vector, matrix)}, {@code void}); an int serves for a real. A
   * parameter may also be:
   *
   * <ul>
   *   <li>alternatives: {@code real|vector};
   *   <li>{@code reals}: real, vector, row_vector or array[] real; {@code ints}: int or array[]
   *       int; {@code vectors}: a vector or row_vector, or an array of either;
   *   <li>{@code T}: any type, the same at each use, also within {@code array[] T}. The result may
   *       use it too.
   * </ul>
   *
   * <p>The result may be {@code $1}, the type of the first argument, or {@code $2}, and so on.
   */
  static Signature of(String text) {
    return new WrittenSignature(text);
  }

  /** A signature that promotes nothing, whose rule gives the result or null. */
  static Signature of(String description, Function<List<Type>, @Nullable Type> rule) {
    return new Signature() {
      @Override
      public @Nullable Match match(List<Type> arguments) {
        Type result = rule.apply(arguments);
        return result == null ? null : new Match(result, arguments);
      }

      @Override
      public String toString() {
        return description;
      }
    };
  }
}
