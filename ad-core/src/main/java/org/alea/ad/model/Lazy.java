package org.alea.ad.model;

import java.util.function.Supplier;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.run.Failure;
import org.alea.api.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made on a deep stack when it is first asked for, and then shared.
 *
 * @param <T> its type
 */
final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> maker;
  private @Nullable T value;

  Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  @Override
  public synchronized T get() {
    if (value == null) {
      try {
        value = DeepStack.call(maker);
      } catch (Failure failure) {
        throw new InputException(failure.getMessage(), failure);
      }
    }
    return value;
  }
}
