package org.alea.api;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** A checked program that waits for its data. Immutable; it may be loaded many times. */
public interface Program {
  /**
   * Binds the data and compiles.
   *
   * @throws InputException if the data is wrong, or the program fails on it
   */
  Model load(Data data, CompileSettings settings);

  /**
   * The program that predicts for new data from a fit's draws. Whatever it computes from all the
   * rows to give its parameters their meaning, such as a predictor's mean, keeps the fit's value.
   *
   * @param fitted reads the fit's data, which may be costly or fail, so ask only if it is needed
   * @throws InputException if no such program can be had; the message names the line
   */
  default Program forNewData(Data data, Supplier<Data> fitted) {
    return this;
  }

  /** The data that it takes, in order. Without them, no size is worked out from a table. */
  default List<Declaration> inputs() {
    return List.of();
  }

  /** The variables of a draw, in order. Without them, no element is labelled. */
  default List<Declaration> outputs() {
    return List.of();
  }

  /** What is allowed but probably not meant, each with its file and line. */
  default List<String> warnings() {
    return List.of();
  }

  /** Whether loading may draw random numbers. If not, one loaded model serves every seed. */
  default boolean usesSeed() {
    return true;
  }

  /** The files that it included, so that the host notices when they change. */
  default List<Path> includes() {
    return List.of();
  }
}
