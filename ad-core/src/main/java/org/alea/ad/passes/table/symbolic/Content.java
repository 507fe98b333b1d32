package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.passes.table.rows.Iterations;
import org.alea.ad.passes.table.rows.Level;
import org.jspecify.annotations.Nullable;

/** What a buffer holds: the stores that made it, the latest first, over what it held before. */
sealed interface Content {
  /** What a buffer of the finished program holds. */
  record Stable(Buffer buffer) implements Content {}

  /** Nothing yet. */
  record Unset() implements Content {}

  /** Values without a formula. */
  record Opaque(String reason) implements Content {}

  /** What it holds when an iteration starts, taken to be what it held before the loop. */
  final class Carried implements Content {
    private final Content before;
    private final List<Access> reads = new ArrayList<>();

    Carried(Content before) {
      this.before = before;
    }

    Content before() {
      return before;
    }

    /** The reads that rest on this assumption, each with all the levels around it. */
    List<Access> reads() {
      return reads;
    }
  }

  /** A store in each iteration of some levels, no two of them to one position. */
  final class Layer implements Content {
    private final Access store;
    private final Expr value;
    private final Content below;
    private @Nullable Inverse inverse;

    Layer(Access store, Expr value, Content below) {
      this.store = store;
      this.value = value;
      this.below = below;
    }

    Access store() {
      return store;
    }

    Expr value() {
      return value;
    }

    Content below() {
      return below;
    }

    Inverse inverse(Iterations outermost) {
      if (inverse == null) {
        inverse = Inverse.of(store, outermost);
      }
      return inverse;
    }
  }

  /** The layers above a floor, the earliest first; null if this does not rest on that floor. */
  default @Nullable List<Layer> above(Content floor) {
    List<Layer> layers = new ArrayList<>();
    Content content = this;
    while (!content.equals(floor)) {
      if (!(content instanceof Layer layer)) {
        return null;
      }
      layers.add(layer);
      content = layer.below();
    }
    return layers.reversed();
  }

  /** This under the layers, each of them put inside one more level. */
  default Content under(List<Layer> layers, Level level) {
    Content content = this;
    for (Layer layer : layers) {
      List<Level> levels = Level.join(List.of(level), layer.store().levels());
      content = new Layer(new Access(levels, layer.store().position()), layer.value(), content);
    }
    return content;
  }
}
