package org.alea.api;

import java.util.List;

/** A capability of a {@link Model}: what the compiler did with it, and why. */
public interface Explanation {
  /**
   * One statement that adds to the log density.
   *
   * @param line its line in the source, from 1; 0 if it has none
   * @param rows the number of terms as written
   * @param evaluated the number computed for one gradient
   * @param by what reduced them, such as {@code grouping} or {@code sufficient-statistics}; or
   *     {@code none}
   * @param reason what prevented more; may be empty
   */
  record Term(int line, long rows, long evaluated, String by, String reason) {}

  /** The name of the engine that really computes the gradient. */
  String engine();

  /** The statements, in the order of the source. */
  List<Term> terms();

  /** The line that declares a parameter, from 1; 0 if it is not known. */
  default int lineOf(String parameter) {
    return 0;
  }

  /** Anything else worth telling, a sentence each, such as why the tape is used. */
  default List<String> notes() {
    return List.of();
  }

  /**
   * The compiler's form of the log density after a pass, as text for people. It may change freely.
   *
   * @throws InputException if there is no such pass
   */
  default String intermediateForm(String pass) {
    throw new InputException("this model has no intermediate form");
  }

  /** As {@link #notes()}, for what costs more to find out, and is told only when asked for. */
  default List<String> details() {
    return List.of();
  }
}
