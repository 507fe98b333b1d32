package org.alea.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.alea.diagnostics.ColumnSummary.Kind;
import org.jspecify.annotations.Nullable;

/** What the model's columns reveal: chains that disagree, and few effective draws. */
final class MixingChecks {
  private static final double HIGHEST_R_HAT = 1.01;
  private static final int FEWEST_EFFECTIVE_DRAWS_PER_CHAIN = 100;

  private final int essNeeded;
  private final List<String> highRHat = new ArrayList<>();
  private final List<String> lowEss = new ArrayList<>();

  private boolean tooShort;
  private boolean anyConstant;
  private @Nullable ColumnSummary worstRHat;
  private @Nullable ColumnSummary worstBulk;
  private @Nullable ColumnSummary worstTail;

  MixingChecks(List<ColumnSummary> columns, int chains) {
    essNeeded = FEWEST_EFFECTIVE_DRAWS_PER_CHAIN * chains;
    for (ColumnSummary column : columns) {
      tooShort |= column.kind() == Kind.TOO_SHORT;
      anyConstant |= column.kind() == Kind.CONSTANT;
      if (column.varies()) {
        examine(column);
      }
    }
  }

  double minEssBulk() {
    return worstBulk == null ? Double.NaN : worstBulk.essBulk();
  }

  double minEssTail() {
    return worstTail == null ? Double.NaN : worstTail.essTail();
  }

  double maxRHat() {
    return worstRHat == null ? Double.NaN : worstRHat.rHat();
  }

  void warn(List<Warning> warnings, boolean shouldMove) {
    if (worstRHat != null && !highRHat.isEmpty()) {
      warnings.add(highRHat(worstRHat));
    }
    if (worstBulk != null && worstTail != null && !lowEss.isEmpty()) {
      warnings.add(lowEss(worstBulk, worstTail));
    }
    if (tooShort) {
      String message = "There are too few draws to tell whether the chains converged.";
      warnings.add(new Warning("too-few-draws", true, message, "Try more --draws."));
    }
    if (shouldMove && anyConstant && worstBulk == null) {
      String message = "No column varies: the sampler may never have left its starting point.";
      String advice = "Try a longer --warmup, a smaller --step-size or another --init.";
      warnings.add(new Warning("stuck", true, message, advice));
    }
  }

  private void examine(ColumnSummary column) {
    if (column.rHat() > HIGHEST_R_HAT) {
      highRHat.add(column.name());
    }
    if (Math.min(column.essBulk(), column.essTail()) < essNeeded) {
      lowEss.add(column.name());
    }
    if (worstRHat == null || column.rHat() > worstRHat.rHat()) {
      worstRHat = column;
    }
    if (worstBulk == null || column.essBulk() < worstBulk.essBulk()) {
      worstBulk = column;
    }
    if (worstTail == null || column.essTail() < worstTail.essTail()) {
      worstTail = column;
    }
  }

  private Warning highRHat(ColumnSummary worst) {
    return new Warning(
        "high-r-hat",
        true,
        "R-hat is above 1.01 for "
            + ColumnChecks.some(highRHat)
            + " (at worst "
            + Figures.fixed(worst.rHat(), 3)
            + ", for "
            + worst.name()
            + "): the chains disagree, so they have not converged.",
        "Try more --warmup and --draws. If it stays high, look for several modes, or for"
            + " parameters that neither the data nor a prior pins down.");
  }

  private Warning lowEss(ColumnSummary bulk, ColumnSummary tail) {
    boolean inBulk = bulk.essBulk() <= tail.essTail();
    return new Warning(
        "low-ess",
        true,
        "The effective sample size (ESS) is below "
            + essNeeded
            + " for "
            + ColumnChecks.some(lowEss)
            + " (at worst "
            + (long) Math.min(bulk.essBulk(), tail.essTail())
            + (inBulk ? ", in the bulk of " + bulk.name() : ", in the tails of " + tail.name())
            + "): means and quantiles are imprecise.",
        "Try more --draws, or --until-ess " + essNeeded + ".");
  }
}
