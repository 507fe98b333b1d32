package org.alea.stan.types;

import java.util.ArrayList;
import java.util.List;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** Stan's one implicit conversion: int to real, also inside arrays and tuples. */
final class Promotion {
  static final int IMPOSSIBLE = -1;

  private Promotion() {}

  /** How many promotions turn {@code from} into {@code to}, or {@link #IMPOSSIBLE}. */
  static int cost(UnsizedType from, UnsizedType to) {
    if (from instanceof UnsizedType.Array a && to instanceof UnsizedType.Array b) {
      return cost(a.element(), b.element());
    }
    if (from instanceof UnsizedType.Tuple a && to instanceof UnsizedType.Tuple b) {
      return cost(a.slots(), b.slots());
    }
    if (from == BaseType.INT && to == BaseType.REAL) {
      return 1;
    }
    return from.equals(to) ? 0 : IMPOSSIBLE;
  }

  static int cost(List<UnsizedType> from, List<UnsizedType> to) {
    if (from.size() != to.size()) {
      return IMPOSSIBLE;
    }
    int total = 0;
    for (int i = 0; i < from.size(); i++) {
      int cost = cost(from.get(i), to.get(i));
      if (cost == IMPOSSIBLE) {
        return IMPOSSIBLE;
      }
      total += cost;
    }
    return total;
  }

  static boolean allows(UnsizedType from, UnsizedType to) {
    return cost(from, to) != IMPOSSIBLE;
  }

  /** The narrowest type to which both promote, or null. */
  static @Nullable UnsizedType common(UnsizedType left, UnsizedType right) {
    if (left instanceof UnsizedType.Array a && right instanceof UnsizedType.Array b) {
      UnsizedType element = common(a.element(), b.element());
      return element == null ? null : element.inArray(1);
    }
    if (left instanceof UnsizedType.Tuple a
        && right instanceof UnsizedType.Tuple b
        && a.slots().size() == b.slots().size()) {
      List<UnsizedType> slots = new ArrayList<>();
      for (int i = 0; i < a.slots().size(); i++) {
        UnsizedType slot = common(a.slots().get(i), b.slots().get(i));
        if (slot == null) {
          return null;
        }
        slots.add(slot);
      }
      return new UnsizedType.Tuple(List.copyOf(slots));
    }
    return allows(left, right) ? right : allows(right, left) ? left : null;
  }
}
