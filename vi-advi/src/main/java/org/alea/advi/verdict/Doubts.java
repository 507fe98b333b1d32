package org.alea.advi.verdict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.alea.advi.ascent.ElboMaximum;
import org.alea.advi.ascent.Task;
import org.alea.advi.start.Candidate;
import org.alea.api.Approximation;
import org.alea.api.InverseMetric;

/** The reasons not to trust a fit, each with what to try. */
final class Doubts {
  private static final double LARGEST_SHIFT = 0.25;
  private static final double LARGEST_SD_RATIO = 1.25;

  /** A mode whose ELBO is this much lower holds under about 2% of the mass. */
  private static final double NEGLIGIBLE_MODE = 4;

  private static final double FAR = 3;

  private final Task task;
  private final Approximation member;
  private final ImportanceCheck check;
  private final List<String> list = new ArrayList<>();

  Doubts(Task task, Approximation member, ImportanceCheck check) {
    this.task = task;
    this.member = member;
    this.check = check;
  }

  List<String> list() {
    return List.copyOf(list);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private void add(String format, Object... values) {
    list.add(String.format(Locale.ROOT, format, values));
  }

  void ofConvergence(ElboMaximum maximum) {
    if (maximum.converged()) {
      return;
    }
    double[] variances = member.covariance().diagonal();
    int widest = 0;
    for (int i = 0; i < variances.length; i++) {
      widest = variances[i] > variances[widest] ? i : widest;
    }
    String advice;
    if (variances[widest] > 1e20) {
      advice = "The sd of " + name(widest) + " grows without end: give it a proper prior.";
    } else if (task.target().batched()) {
      advice = "Try a larger --batch-size, or raise --max-iterations or --max-gradients.";
    } else {
      advice = "Raise --max-iterations or --max-gradients if set, or try 'alea sample'.";
    }
    add("The ELBO's maximum was not reached in %d iterations. %s", maximum.iterations(), advice);
  }

  /** Importance sampling sees nothing of a mode that no draw reaches. */
  void ofOtherModes(List<Candidate> rivals) {
    Candidate own = new Candidate(member.mean(), member.covariance(), check.elbo());
    List<Candidate> far =
        rivals.stream().filter(rival -> own.distance(rival.mean()) > FAR).toList();
    for (Candidate rival : far) {
      // The rivals' ELBOs are compared with each other too: they share one sample of the rows.
      double reference = task.target().sampling() ? rivals.getFirst().elbo() : own.elbo();
      if (rival.elbo() > reference - NEGLIGIBLE_MODE && hasValleyBefore(rival.mean())) {
        add(
            "The posterior has another mode of comparable mass, %.0f sds away, and the fit covers"
                + " one. If labels can switch, order them; otherwise choose a mode with --init.",
            own.distance(rival.mean()));
        return;
      }
    }
  }

  private boolean hasValleyBefore(double[] other) {
    double[] point = new double[other.length];
    double[] slope = new double[other.length];
    double[] heights = new double[5];
    for (int k = 0; k < heights.length; k++) {
      double share = k / 4.0;
      Arrays.setAll(point, i -> (1 - share) * member.mean()[i] + share * other[i]);
      heights[k] = task.target().exact(point, slope);
    }
    return Arrays.stream(heights).min().orElseThrow() < Math.min(heights[0], heights[4]) - 0.1;
  }

  /** Whether the importance weights can be believed; if not, that is a doubt. */
  boolean weightsHold() {
    String advice =
        member.covariance().form() == InverseMetric.Form.DIAGONAL && member.dimension() > 1
            ? "The sds are probably too small: try --family fullrank, or 'alea sample'."
            : "The posterior is far from Gaussian: try a non-centred form, or 'alea sample'.";
    boolean lightTail = check.hasLightTail();
    if (!lightTail) {
      double k = check.paretoK();
      add(
          "Pareto k is %.2f%s, above %.1f: the approximation misses part of the posterior. %s",
          k > ImportanceCheck.LARGEST_K ? k : check.worstK(),
          k > ImportanceCheck.LARGEST_K ? "" : " for the sds",
          ImportanceCheck.LARGEST_K,
          advice);
    } else if (!check.hasEnough() && check.isEfficient()) {
      add(
          "Only %.0f draws' worth could be weighed at twice the cost of the fit, too few to check"
              + " it, though they show no fault. Fit without --batch-size to have it checked.",
          check.ess());
    } else if (!check.hasEnough()) {
      add(
          "The importance weights are worth only %.0f draws, too few to check the fit. %s",
          check.ess(), advice);
    }
    return lightTail && check.hasEnough();
  }

  /** Draws that are not resampled must already have the moments that the weights give. */
  void ofOwnDraws(ImportanceSample.Moments weighted) {
    String advice = "Try --resample on, or 'alea sample'.";
    if (check.rejected() > 0) {
      add(
          "The model rejects %.1f%% of the draws. Declare the parameters' bounds. %s",
          100 * check.rejected(), advice);
    }
    double[] variances = member.covariance().diagonal();
    double allowance = 2 / Math.sqrt(check.ess());
    for (int i = 0; i < variances.length; i++) {
      double sd = Math.sqrt(weighted.variances()[i]);
      double shift = Math.abs(weighted.mean()[i] - member.mean()[i]) / sd;
      double ratio = Math.sqrt(variances[i]) / sd;
      if (shift > LARGEST_SHIFT + allowance / 2 || Math.max(ratio, 1 / ratio) > LARGEST_SD_RATIO) {
        add(
            "By importance sampling, the mean of %s is %.2f sds off, and its sd is %.2f times what"
                + " it should be. %s",
            name(i), shift, ratio, advice);
        return;
      }
    }
  }

  private String name(int coordinate) {
    return task.setup().model().coordinateName(coordinate);
  }
}
