package org.alea.pipeline;

import java.util.List;
import org.alea.api.InputException;

/**
 * Data that a stage takes from an earlier one.
 *
 * @param name what the data is called; empty with the variable
 * @param stage the earlier stage
 * @param variable its variable; empty for all of them, under their own names
 * @param statistic for a fit: {@code mean}, {@code sd} or {@code draws}
 */
record UpstreamData(String name, String stage, String variable, String statistic) {
  static final String MEAN = "mean";

  static UpstreamData all(String stage) {
    return new UpstreamData("", stage, "", MEAN);
  }

  /** Its part in a stage's key. Stored keys rest on this text, so it must not change. */
  String keyText() {
    return "Taken[name=%s, stage=%s, variable=%s, statistic=%s]"
        .formatted(name, stage, variable, statistic);
  }

  boolean covers(String earlierVariable) {
    return variable.isEmpty() || variable.equals(earlierVariable);
  }

  static UpstreamData parse(String name, String text) {
    String[] parts = text.split("\\.", -1);
    String statistic = parts.length > 2 ? parts[2] : MEAN;
    if (parts.length < 2
        || parts.length > 3
        || parts[1].isEmpty()
        || !List.of(MEAN, "sd", "draws").contains(statistic)) {
      throw new InputException(
          "expected STAGE.VARIABLE, perhaps with .mean, .sd or .draws, found '" + text + "'");
    }
    return new UpstreamData(name, parts[0], parts[1], statistic);
  }
}
