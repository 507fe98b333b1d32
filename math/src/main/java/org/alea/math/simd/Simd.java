package org.alea.math.simd;

/** Hands out the column kernels. Where the Vector API is not to be had, every mode acts as OFF. */
public final class Simd {
  /** When to use the Vector API. */
  public enum Mode {
    /** For each kernel, once it has been used a lot and then warmed up in the background. */
    AUTO,
    /** From the first call, however slow that is. */
    ON,
    /** Never. */
    OFF
  }

  /** Over this many elements, the vector form of exp saves about half of what its warm-up costs. */
  private static final int ELEMENTS_BEFORE_WARM_UP = 30_000_000;

  private static final Columns PLAIN = new PlainColumns();
  private static final Simd OFF = new Simd(PLAIN);
  private static final Simd AUTO = new Simd(new AdaptiveColumns(PLAIN, ELEMENTS_BEFORE_WARM_UP));

  private final Columns columns;

  private Simd(Columns columns) {
    this.columns = columns;
  }

  /** Returns the source of kernels for a mode. All users of AUTO share one warm-up. */
  public static Simd of(Mode mode) {
    if (mode == Mode.ON) {
      return new Simd(VectorModule.KERNELS.orElse(PLAIN));
    }
    return mode == Mode.AUTO ? AUTO : OFF;
  }

  /** Returns the kernels, which are the same object at every call. */
  public Columns columns() {
    return columns;
  }
}
