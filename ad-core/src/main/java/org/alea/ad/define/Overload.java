package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One definition of a function: what it takes, and the code that computes it. */
public record Overload(Signature signature, Body body) {
  /** Writes the code for a call, and returns its value. */
  @FunctionalInterface
  public interface Body {
    Value lower(Call call);
  }

  /** An overload that fits a call. */
  public record Choice(Overload overload, Signature.Match match) {
    /** Promotes the arguments and writes the call. */
    public Value lower(Code code, String name, List<? extends Value> arguments) {
      List<Value> promoted = new ArrayList<>();
      for (int i = 0; i < arguments.size(); i++) {
        promoted.add(arguments.get(i).promote(match.parameters().get(i)));
      }
      Value result = overload.body().lower(new Call(code, name, promoted, match.result()));
      if (result.type().promotionsTo(match.result()) < 0) {
        throw new IllegalStateException(name + " gave " + result.type() + " for " + match);
      }
      return result.promote(match.result());
    }
  }

  /** The first overload among those that need the fewest promotions, or null if none fits. */
  public static @Nullable Choice choose(List<Overload> overloads, List<Type> arguments) {
    Choice best = null;
    int fewest = Integer.MAX_VALUE;
    for (Overload overload : overloads) {
      Signature.Match match = overload.signature().match(arguments);
      if (match == null) {
        continue;
      }
      int promotions = 0;
      for (int i = 0; i < arguments.size(); i++) {
        promotions += arguments.get(i).promotionsTo(match.parameters().get(i));
      }
      if (promotions < fewest) {
        fewest = promotions;
        best = new Choice(overload, match);
      }
    }
    return best;
  }
}
