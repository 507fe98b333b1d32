package org.alea.tck.checks;

/**
 * One clause of a contract.
 *
 * @param name what a plugin that passes does
 * @param body throws if the plugin does not
 */
public record Check(String name, Body body) {
  /** The test itself. */
  public interface Body {
    /** Returns if the clause holds. */
    void run() throws Exception;
  }

  /** The clause is about something optional that the plugin lacks, or it needs more input. */
  public static final class NotApplicable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotApplicable(String reason) {
      super(reason);
    }
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  static void requireThrown(RuntimeException failure, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException thrown) {
      require(thrown == failure, "it turned " + failure + " into " + thrown);
      return;
    }
    throw new AssertionError("it swallowed " + failure);
  }

  static void requireNear(String what, double expected, double found, double tolerance) {
    if (!(Math.abs(found - expected) <= tolerance)) {
      throw new AssertionError(
          "%s: expected %.6g within %.2g, found %.6g".formatted(what, expected, tolerance, found));
    }
  }
}
