package org.alea.advi.ascent;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.advi.elbo.Frame;
import org.alea.advi.elbo.Integrand;
import org.alea.advi.elbo.Noise;
import org.alea.advi.elbo.NoisyElbo;
import org.alea.api.Approximation;
import org.alea.api.Ascent;

/**
 * Rounds for a stochastic optimizer: each is longer than the last and takes smaller steps, as in
 * Welandawe, Andersen, Vehtari and Huggins (2024). Small steps alone would make rounds agree, so
 * the mean gradient must vanish too. A round that lowers the ELBO is dropped.
 */
public final class NoisyRounds {
  private static final int FIRST_STEPS = 64;
  private static final int MOST_ROUNDS_OF_A_SIZE = 3;
  private static final int STEPS_A_RECORD = 16;
  private static final double LEAST_FACTOR = 1e-6;

  private final Task task;
  private long iterations;

  /** Rounds for a task. */
  public NoisyRounds(Task task) {
    this.task = task;
  }

  /** Climbs until a round changes nothing and its gradients cancel. */
  public ElboMaximum climb(Approximation start) {
    Approximation member = start;
    int perCoordinate = member.parameters() / member.dimension();
    int draws = task.limits().draws();
    int pairs = Math.ceilDiv(draws > 0 ? draws : perCoordinate / 2 + 1, 2);
    double accuracy = task.limits().accuracy();
    double factor = Math.min(1, 1.5 / Math.sqrt(perCoordinate));
    int steps = FIRST_STEPS;
    int repeats = 0;
    for (int round = 1; factor > LEAST_FACTOR && task.mayGoOn(iterations); round++) {
      task.target().anchor(member.mean());
      Frame frame = Frame.of(member, task.target());
      Noise noise = task.noise(round, "draws");
      NoisyElbo elbo = new NoisyElbo(member, task.target(), frame, noise, pairs, factor);
      Ascent ascent = task.start(elbo, member.parameters(), round, task.setup().options());
      boolean stalled = run(ascent, elbo, steps) == Ascent.Status.STALLED;
      double[] offset = new double[member.parameters()];
      frame.toOffset(ascent.position(), factor, offset);
      Approximation moved = member.moved(offset);
      Change change = Change.of(member, moved, ascent.position(), factor);
      boolean better = !stalled && change.isFinite() && !isWorse(member, offset, round);
      if (change.isWithin(accuracy) && elbo.meanSlope() <= accuracy && steps > FIRST_STEPS) {
        return new ElboMaximum(better ? moved : member, iterations, true);
      }
      member = better ? moved : member;
      if (stalled) {
        member = task.narrowed(member);
      }
      if (!better) {
        factor /= 2;
      }
      if (++repeats == MOST_ROUNDS_OF_A_SIZE || !change.isDrift()) {
        // A gradient that persists calls for going further, and not for finer steps.
        factor *= better && elbo.meanSlope() < change.typical() ? 0.7 : 1;
        steps = Math.min(1 << 20, 2 * steps);
        repeats = 0;
      }
    }
    return new ElboMaximum(member, iterations, false);
  }

  /** Leaves in the ELBO the tally of the last three quarters of the steps. */
  private Ascent.Status run(Ascent ascent, NoisyElbo elbo, int steps) {
    Ascent.Status status = Ascent.Status.CLIMBING;
    for (int step = 1; step <= steps && status == Ascent.Status.CLIMBING; step++) {
      status = ascent.step();
      boolean last = !task.mayGoOn(++iterations);
      if ((last || step % Math.max(STEPS_A_RECORD, steps / 64) == 0)
          && Double.isFinite(elbo.meanValue())) {
        task.setup().trace().record(iterations, elbo.meanValue());
      }
      if (last) {
        break;
      }
      if (step == steps / 4) {
        elbo.restartTally();
      }
    }
    return status;
  }

  /** Compares two members on the same draws and minibatches. */
  private boolean isWorse(Approximation member, double[] offset, int round) {
    int pairs = member.dimension() > 10_000 ? 4 : 32;
    Integrand integrand = new Integrand(member, task.target());
    Noise source = task.noise(round, "comparison");
    RandomGenerator batches = task.setup().streams().stream(round, "compared batches");
    double[] zero = new double[offset.length];
    double[] noise = new double[member.dimension()];
    List<Double> gains = new ArrayList<>();
    int lost = 0;
    for (int pair = 0; pair < pairs; pair++) {
      source.next(noise);
      long batch = batches.nextLong();
      double before = integrand.value(zero, noise, batch);
      double after = integrand.value(offset, noise, batch);
      Noise.mirror(noise);
      before += integrand.value(zero, noise, batch);
      after += integrand.value(offset, noise, batch);
      if (Double.isFinite(after - before)) {
        gains.add(after - before);
      } else if (Double.isFinite(before)) {
        lost++;
      }
    }
    if (lost > pairs / 4) {
      return true;
    }
    double mean = gains.stream().mapToDouble(g -> g).average().orElse(0);
    double squares = gains.stream().mapToDouble(g -> (g - mean) * (g - mean)).sum();
    // One huge loss is its own standard error, so a large mean needs no significance.
    return mean < -Math.min(member.dimension(), 2 * Math.sqrt(squares) / Math.max(1, gains.size()));
  }
}
