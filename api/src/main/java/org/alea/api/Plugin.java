package org.alea.api;

import java.util.List;

/**
 * The one service type. Each kind of plugin is a sub-interface that fixes {@link #kind()}.
 *
 * <p>A plugin is made once and shared between threads, so it keeps no state of a run. Its
 * constructor should do nothing: it may be called only to learn the name.
 */
public interface Plugin {
  /** What users type to choose this plugin; unique within its kind. */
  String name();

  /** The kind in lower-case words joined by hyphens, such as {@code sampler}. */
  String kind();

  /** One line for lists and help. */
  default String description() {
    return "";
  }

  /** The options, which become flags, pipeline keys and help text. */
  default List<Option<?>> options() {
    return List.of();
  }

  /** The names of the figures that it adds to {@code run.json}, which pipelines may then test. */
  default List<String> figureNames() {
    return List.of();
  }

  /**
   * A text that changes whenever data changes that the plugin reads by itself under these options,
   * such as a table on a cluster. No run is then resumed or reused across the change.
   */
  default String inputStamp(Options options) {
    return "";
  }
}
