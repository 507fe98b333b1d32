package org.alea.api;

/** A model written in Java, which users name as {@code java:NAME}. */
public interface ModelProvider extends Plugin {
  @Override
  default String kind() {
    return "model";
  }

  /**
   * The model for this data. A model with a hand-written gradient may ignore the settings.
   *
   * @throws InputException if the data is wrong
   */
  Model load(Data data, CompileSettings settings);
}
