package org.alea.advi.ascent;

import org.alea.advi.elbo.FixedElbo;
import org.alea.advi.elbo.Frame;
import org.alea.api.Approximation;
import org.alea.api.Ascent;

/** Rounds for a deterministic optimizer: each has fixed draws, twice as many as the last. */
public final class FixedRounds {
  private static final int MOST_ROUNDS = 40;
  private static final int MOST_ROUNDS_OF_A_SIZE = 4;
  private static final int FEWEST_FINAL_PAIRS = 64;
  private static final int MOST_PAIRS = 2048;
  private static final int MOST_NUMBERS = 1 << 24;
  private static final int PATIENCE = 10;
  private static final double LEAST_SHARE_KEPT = 0.5;

  private final Task task;
  private final double accuracy;
  private long iterations;

  /** Rounds for a task. */
  public FixedRounds(Task task) {
    this.task = task;
    accuracy = task.limits().accuracy();
  }

  /** Climbs until two rounds in a row agree. */
  public ElboMaximum climb(Approximation start) {
    Approximation member = start;
    int n = member.dimension();
    // With fewer draws than a coordinate has parameters, the ELBO has no maximum.
    int fewest = member.parameters() / n;
    int pairs = Math.max(fewest, Math.ceilDiv(task.limits().draws(), 2));
    if (task.limits().draws() == 0) {
      pairs = Math.max(n > Frame.LARGEST_DENSE ? 8 : 16, Integer.highestOneBit(8 * fewest - 1));
    }
    int mostPairs = Math.max(2 * pairs, Math.min(MOST_PAIRS, MOST_NUMBERS / n));
    int repeats = 0;
    for (int round = 1; round <= MOST_ROUNDS && task.mayGoOn(iterations); round++) {
      Frame frame = Frame.of(member, task.target());
      double[][] draws = task.noise(round, "draws").matched(pairs, frame.whitened());
      FixedElbo elbo = new FixedElbo(member, task.target(), frame, draws);
      if (elbo.dropRejected() < LEAST_SHARE_KEPT) {
        member = task.narrowed(member);
        continue;
      }
      Ascent ascent = task.start(elbo, member.parameters(), round, task.setup().options());
      boolean finished = run(ascent, elbo, frame, n);
      double[] offset = new double[member.parameters()];
      frame.toOffset(ascent.position(), 1, offset);
      Approximation moved = member.moved(offset);
      Change change = Change.of(member, moved, ascent.position(), 1);
      if (!change.isFinite()) {
        break;
      }
      member = moved;
      boolean enough = pairs >= Math.min(FEWEST_FINAL_PAIRS, mostPairs) || n > Frame.LARGEST_DENSE;
      if (finished && enough && change.isWithin(accuracy)) {
        return new ElboMaximum(member, iterations, true);
      }
      if (++repeats == MOST_ROUNDS_OF_A_SIZE || (finished && !change.isDrift())) {
        if (pairs == mostPairs) {
          // More draws would cost too much; the verdict judges a fit that is this near.
          return new ElboMaximum(member, iterations, finished && change.isWithin(3 * accuracy));
        }
        pairs = Math.min(mostPairs, pairs * (change.isWithin(4 * accuracy) || !finished ? 2 : 4));
        repeats = 0;
      }
    }
    return new ElboMaximum(member, iterations, false);
  }

  /** Steps until what is left to gain is well under the accuracy, and says if that was reached. */
  private boolean run(Ascent ascent, FixedElbo elbo, Frame frame, int n) {
    double level = accuracy * Math.sqrt(n) / 4;
    double before = Double.NEGATIVE_INFINITY;
    for (int step = 1; step <= (frame.whitened() ? 40 : 300) && task.mayGoOn(iterations); step++) {
      Ascent.Status status = ascent.step();
      task.setup().trace().record(++iterations, elbo.best());
      if (status != Ascent.Status.CLIMBING || (frame.whitened() && elbo.slopeAtBest() < level)) {
        return true;
      }
      if (step % PATIENCE == 0) {
        if (elbo.best() - before < level * level) {
          return true;
        }
        before = elbo.best();
      }
    }
    return false;
  }
}
