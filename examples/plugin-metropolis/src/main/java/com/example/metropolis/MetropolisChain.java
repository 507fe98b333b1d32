package com.example.metropolis;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;

/** One chain. The host owns the loop, the threads and the random numbers. */
final class MetropolisChain implements Chain {
  private final Evaluator evaluator;
  private final Proposal proposal;
  private final int warmup;
  private final int proposals;
  private final double targetAcceptance;
  private final double[] position;
  private final double[] candidate;
  private double logDensity;
  private double meanAcceptance;

  MetropolisChain(ChainSetup setup, double[] position, Proposal proposal) {
    this.evaluator = setup.evaluator();
    this.proposal = proposal;
    this.warmup = setup.warmup();
    this.proposals = setup.options().get(Metropolis.PROPOSALS);
    this.targetAcceptance = setup.options().get(Metropolis.ACCEPTANCE);
    this.position = position;
    this.candidate = new double[position.length];
    this.logDensity = evaluator.logDensity(position);
  }

  @Override
  public void step(long iteration, RandomGenerator random) {
    meanAcceptance = 0;
    for (int i = 0; i < proposals; i++) {
      double acceptance = move(random);
      meanAcceptance += acceptance / proposals;
      if (iteration < warmup) {
        proposal.learn(position, acceptance - targetAcceptance);
      }
    }
    // Windows end at 1/16, 1/8, 1/4 and 1/2 of warm-up; the rest tunes the scale alone.
    for (int parts = 2; parts <= 16; parts *= 2) {
      if (iteration + 1 == warmup / parts) {
        proposal.endWindow();
      }
    }
  }

  /** Makes one proposal, and gives the chance that it had. */
  private double move(RandomGenerator random) {
    proposal.draw(position, random, candidate);
    double proposed = evaluator.logDensity(candidate);
    double acceptance =
        Double.isFinite(proposed) ? Math.min(1, StrictMath.exp(proposed - logDensity)) : 0;
    if (random.nextDouble() < acceptance) {
      System.arraycopy(candidate, 0, position, 0, position.length);
      logDensity = proposed;
    }
    return acceptance;
  }

  @Override
  public double[] position() {
    return position;
  }

  @Override
  public double logDensity() {
    return logDensity;
  }

  @Override
  public void statistics(double[] values) {
    values[0] = meanAcceptance;
  }

  @Override
  public Optional<Adaptation> adaptation() {
    return Optional.of(proposal.adaptation());
  }

  @Override
  public boolean snapshot(DataOutput out) throws IOException {
    Proposal.write(out, position);
    proposal.snapshot(out);
    return true;
  }
}
