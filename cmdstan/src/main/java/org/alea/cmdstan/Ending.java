package org.alea.cmdstan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.alea.host.run.Outcome;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Document;

/**
 * The last lines of a fit, by which clients know that it went well, and its verdict.
 *
 * @param transcript where they go
 * @param outcome what the fit found
 * @param chains how many this process ran
 */
record Ending(CmdStanConsole transcript, Outcome outcome, int chains) {
  /** One chain's two halves differ by more than R-hat's usual bound in many a sound fit. */
  private static final double HIGHEST_R_HAT_ALONE = 1.05;

  private static final int FEWEST_EFFECTIVE_DRAWS = 100;

  void tellEnd(String method, boolean converged, Document manifest) {
    if (method.equals("sample")) {
      double warmup = manifest.get("timings").get("warmup").number();
      double sampling = manifest.get("timings").get("sampling").number();
      transcript.note(
          String.format(Locale.ROOT, "\n Elapsed Time: %.3f seconds (Warm-up)", warmup));
      transcript.note(String.format(Locale.ROOT, "%15s%.3f seconds (Sampling)", "", sampling));
      transcript.note(
          String.format(Locale.ROOT, "%15s%.3f seconds (Total)\n", "", warmup + sampling));
    } else if (method.equals("optimize")) {
      transcript.note("Optimization terminated normally: ");
      transcript.note(
          converged
              ? "  Convergence detected"
              : "  Maximum number of iterations hit, may not be at an optima");
    } else if (!converged) {
      transcript.note("The algorithm may not have converged.");
    }
  }

  void tellVerdict(Document manifest) {
    List<String> warnings = new ArrayList<>(outcome.warnings());
    boolean excused = chains == 1 && isSoundButForRHat(manifest.get("diagnostics"));
    if (excused) {
      warnings.removeAll(manifest.get("diagnostics").get(StoredSummary.PLACES).texts());
      warnings.removeIf(warning -> warning.startsWith("R-hat"));
    }
    if (outcome.reliable() || excused) {
      transcript.note("Verdict: reliable");
    } else {
      transcript.warning("Alea's verdict on this fit is: unreliable.");
    }
    warnings.forEach(transcript::warning);
  }

  /** The client has all the chains, and judges their R-hat itself. */
  private boolean isSoundButForRHat(Document figures) {
    return outcome.diagnostics().get("max_r_hat") instanceof Double rHat
        && rHat <= HIGHEST_R_HAT_ALONE
        && figures.get("divergences").number() == 0
        && Math.min(figures.get("min_ess_bulk").number(), figures.get("min_ess_tail").number())
            >= FEWEST_EFFECTIVE_DRAWS
        && figures.get(StoredSummary.DOUBTS).items().isEmpty()
        && outcome.warnings().stream().noneMatch(warning -> warning.contains("E-BFMI"));
  }
}
