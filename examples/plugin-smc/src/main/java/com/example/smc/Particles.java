package com.example.smc;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.alea.api.Ensemble;
import org.alea.api.EnsembleSampler;
import org.alea.api.Evaluator;
import org.alea.api.Findings;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.api.SmoothedWeights;
import org.alea.api.Views;

/** Each step raises the likelihood's power as far as the weights allow, resamples and moves. */
final class Particles implements Ensemble {
  private final EnsembleSampler.Setup setup;
  private final Views views;
  private final Evaluator[] priors;
  private final Evaluator[] likelihoods;
  private final Evaluator posterior;
  private final double[] logWeights;
  private final double[] logLikelihoods;
  private double[][] positions;
  private double power;
  private double logEvidence;

  Particles(EnsembleSampler.Setup setup) {
    this.setup = setup;
    views =
        setup
            .model()
            .capability(Views.class)
            .orElseThrow(() -> new InputException("smc needs a model that offers its prior"));
    priors = new Evaluator[setup.workers()];
    likelihoods = new Evaluator[setup.workers()];
    Arrays.setAll(priors, _ -> views.prior(true).open(true));
    Arrays.setAll(likelihoods, _ -> views.likelihood(true).open(true));
    posterior = setup.model().open(true);
    int count = setup.options().get(Smc.PARTICLES);
    positions = new double[count][setup.model().dimension()];
    logWeights = new double[count];
    logLikelihoods = new double[count];
  }

  Particles drawFromPrior(RandomGenerator random) {
    Views.PriorSampler[] samplers = new Views.PriorSampler[setup.workers()];
    Arrays.setAll(samplers, _ -> views.priorSampler());
    setup.forEach(
        size(),
        random,
        (i, worker, own) -> {
          logWeights[i] = samplers[worker].draw(own, positions[i]);
          logLikelihoods[i] = value(likelihoods[worker], positions[i]);
        });
    return this;
  }

  private static double value(Evaluator evaluator, double[] position) {
    double value = evaluator.logDensity(position);
    return Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value;
  }

  @Override
  public void step(long iteration, RandomGenerator random) {
    double rise = 1 - power;
    double wanted = ess(raised(Double.MIN_NORMAL)) / 2;
    if (!(wanted > 0)) {
      throw new InferenceException("the likelihood rejects every draw from the prior");
    }
    while (ess(raised(rise)) < wanted) {
      rise *= 0.8;
    }
    double[] weights = raised(rise);
    logEvidence += SmoothedWeights.logSumExp(weights) - SmoothedWeights.logSumExp(logWeights);
    power = rise == 1 - power ? 1 : power + rise;
    double[][] parents = resample(weights, random);
    positions = new double[size()][];
    setup.forEach(size(), random, (i, worker, own) -> move(i, parents, worker, own));
    Arrays.fill(logWeights, 0);
  }

  private double[] raised(double rise) {
    double[] weights = new double[size()];
    Arrays.setAll(weights, i -> logWeights[i] + rise * logLikelihoods[i]);
    return weights;
  }

  private static double ess(double[] logs) {
    double total = SmoothedWeights.logSumExp(logs);
    return 1 / Arrays.stream(logs).map(each -> Math.exp(2 * (each - total))).sum();
  }

  private double[][] resample(double[] logs, RandomGenerator random) {
    double total = SmoothedWeights.logSumExp(logs);
    double phase = random.nextDouble();
    double[][] parents = new double[size()][];
    double reached = 0;
    for (int i = 0, next = 0, last = 0; i < size(); i++) {
      for (; next < size() && reached <= (i + phase) / size(); next++) {
        last = logs[next] > Double.NEGATIVE_INFINITY ? next : last;
        reached += Math.exp(logs[next] - total);
      }
      parents[i] = positions[last];
    }
    return parents;
  }

  /** Differential evolution: a step is a multiple of the difference of two other particles. */
  private void move(int i, double[][] parents, int worker, RandomGenerator random) {
    double[] here = parents[i];
    double likelihood = value(likelihoods[worker], here);
    double height = value(priors[worker], here) + power * likelihood;
    for (int left = setup.options().get(Smc.MOVES); left > 0; left--) {
      double[] a = parents[random.nextInt(size())];
      double[] b = parents[random.nextInt(size())];
      double scale = 2 * random.nextDouble() / Math.sqrt(here.length);
      double[] trial = here.clone();
      Arrays.setAll(trial, k -> trial[k] + scale * (a[k] - b[k]));
      double theirs = value(likelihoods[worker], trial);
      double reached = value(priors[worker], trial) + power * theirs;
      if (Math.log(random.nextDouble()) < reached - height) {
        here = trial;
        likelihood = theirs;
        height = reached;
      }
    }
    positions[i] = here;
    logLikelihoods[i] = likelihood;
  }

  @Override
  public int size() {
    return logWeights.length;
  }

  @Override
  public double[] position(int member) {
    return positions[member];
  }

  @Override
  public double logDensity(int member) {
    return posterior.logDensity(positions[member]);
  }

  @Override
  public double logWeight(int member) {
    return logWeights[member];
  }

  @Override
  public boolean isFinished() {
    return power == 1;
  }

  @Override
  public Findings findings() {
    return new Findings(Map.of("log_evidence", logEvidence), List.of());
  }

  @Override
  public boolean snapshot(DataOutput out) throws IOException {
    out.writeDouble(power);
    out.writeDouble(logEvidence);
    for (int i = 0; i < size(); i++) {
      out.writeDouble(logWeights[i]);
      out.writeDouble(logLikelihoods[i]);
      for (double coordinate : positions[i]) {
        out.writeDouble(coordinate);
      }
    }
    return true;
  }

  Particles read(DataInput in) throws IOException {
    power = in.readDouble();
    logEvidence = in.readDouble();
    for (int i = 0; i < size(); i++) {
      logWeights[i] = in.readDouble();
      logLikelihoods[i] = in.readDouble();
      for (int k = 0; k < positions[i].length; k++) {
        positions[i][k] = in.readDouble();
      }
    }
    return this;
  }
}
