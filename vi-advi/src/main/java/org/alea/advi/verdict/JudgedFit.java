package org.alea.advi.verdict;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.alea.advi.ascent.ElboMaximum;
import org.alea.advi.ascent.Task;
import org.alea.advi.start.Candidate;
import org.alea.api.Approximation;
import org.alea.api.InferenceException;
import org.alea.api.InverseMetric;
import org.alea.api.VariationalFit;
import org.alea.api.VariationalSetup;

/** An approximation with its verdict, and its draws: its own, or resampled by their weights. */
public final class JudgedFit implements VariationalFit {
  private final ElboMaximum maximum;
  private final Proposal proposal;
  private final ImportanceSample pool;
  private final ImportanceCheck check;
  private final Map<String, String> choices;
  private final List<String> doubts;
  private final int[] picks;
  private final double[] mean;

  /**
   * Judges the end of a climb.
   *
   * @param rivals the other places that the search for a start found
   * @param resample {@code auto}, {@code on} or {@code off}
   */
  public JudgedFit(Task task, ElboMaximum maximum, List<Candidate> rivals, String resample) {
    this.maximum = maximum;
    Approximation member = maximum.member();
    VariationalSetup setup = task.setup();
    proposal = new Proposal(member, setup.streams());
    pool = new ImportanceSample(proposal, task.target(), member.dimension());
    task.target().anchor(member.mean());
    if (!resample.equals("on")) {
      pool.estimateIfPossible();
    }
    boolean costly = task.target().costly();
    long affordable = 2 * task.target().rowsRead() / Math.max(1, pool.rowsOfADraw());
    check =
        costly
            ? ImportanceCheck.within(pool, affordable)
            : ImportanceCheck.thorough(pool, maximum.converged());
    if (!(check.ess() >= 1)) {
      throw new InferenceException(
          "the model rejects every draw of the approximation; check that each parameter's declared"
              + " bounds match its use, or try 'alea sample'");
    }
    boolean helps = !costly && check.hasEnough() && !check.isExact();
    boolean resampled = resample.equals("on") || (resample.equals("auto") && helps);
    if (resampled) {
      check.prepareFor(setup.draws());
    }
    Doubts found = new Doubts(task, member, check);
    found.ofConvergence(maximum);
    found.ofOtherModes(rivals);
    double[] logWeights = check.weights().logWeights();
    if (found.weightsHold() && !resampled) {
      found.ofOwnDraws(pool.moments(logWeights, member.mean()));
    }
    doubts = found.list();
    mean = resampled ? pool.moments(logWeights, member.mean()).mean() : member.mean();
    picks = resampled ? picks(logWeights, setup) : new int[0];
    choices = new LinkedHashMap<>();
    choices.put("family", task.family().name());
    choices.put("optimizer", task.optimizer().name());
    choices.put("expectation", task.expectation().name());
    choices.put("resample", resampled ? "on" : "off");
  }

  /**
   * Systematic resampling, which repeats a draw only if its weight calls for it; then a shuffle.
   */
  private static int[] picks(double[] logWeights, VariationalSetup setup) {
    RandomGenerator random = setup.streams().stream(0, "resampling");
    int[] picks = new int[setup.draws()];
    double phase = random.nextDouble();
    double total = 0;
    int next = 0;
    int last = 0;
    for (int k = 0; k < picks.length; k++) {
      while (next < logWeights.length && total <= (k + phase) / picks.length) {
        last = logWeights[next] > Double.NEGATIVE_INFINITY ? next : last;
        total += Math.exp(logWeights[next++]);
      }
      int other = random.nextInt(k + 1);
      picks[k] = picks[other];
      picks[other] = last;
    }
    return picks;
  }

  @Override
  public double[] mean() {
    return mean;
  }

  @Override
  public InverseMetric covariance() {
    return maximum.member().covariance();
  }

  @Override
  public LogDensities draw(int index, double[] position) {
    boolean resampled = picks.length > 0;
    int pick = resampled ? picks[index] : 2 * index;
    proposal.draw(pick, position);
    return new LogDensities(
        pool.logDensity(pick), resampled ? proposal.logDensity() : proposal.ownLogDensity());
  }

  @Override
  public boolean converged() {
    return maximum.converged();
  }

  @Override
  public List<String> doubts() {
    return doubts;
  }

  @Override
  public Map<String, Double> figures() {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put("elbo", check.elbo());
    figures.put("pareto_k", check.paretoK());
    figures.put("importance_ess", Math.rint(check.ess()));
    figures.put("importance_draws", (double) pool.size());
    figures.put("iterations", (double) maximum.iterations());
    return figures;
  }

  @Override
  public Map<String, String> choices() {
    return choices;
  }
}
