package org.alea.criticism.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The page of a calibration. */
public final class RankPlots {
  /** Its name in the calibration's folder. */
  public static final String FILE = "calibration.html";

  private RankPlots() {}

  /** Writes a histogram of each quantity's ranks. */
  public static void write(
      Path folder,
      String model,
      boolean reliable,
      List<String> warnings,
      Map<String, double[]> counts) {
    String body =
        Page.verdict(
                reliable ? "reliable" : "unreliable",
                reliable
                    ? "The true values rank evenly among the draws, as they do for a right"
                        + " algorithm."
                    : "The algorithm fails on data simulated from this model.",
                warnings,
                "")
            + Html.section(
                "calibration",
                "Ranks of the true values",
                Html.hint(
                    "Even ranks stay mostly within the band. A U means that the draws are too"
                        + " narrow, a hump too wide, and a slope that they are biased."));
    Page.write(folder.resolve(FILE), model + " (calibrate)", body, Map.of("calibration", counts));
  }
}
