package org.alea.tempering;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Sampler;
import org.alea.api.Variable;

/** One inverse temperature above 0, with the explorer that moves there. */
final class Rung {
  /** For an explorer that can't be moved, and so can't adapt between swaps. */
  private static final int OWN_WARMUP = 100;

  private final Sampler explorer;
  private ChainSetup setup;
  private Chain chain;
  private long steps;
  private boolean movable;

  private record Tempered(Model model, TemperedPath path, double beta) implements Model {
    @Override
    public int dimension() {
      return model.dimension();
    }

    @Override
    public List<Variable> variables() {
      return model.variables();
    }

    @Override
    public String coordinateName(int coordinate) {
      return model.coordinateName(coordinate);
    }

    @Override
    public long operationsPerGradient() {
      return model.operationsPerGradient();
    }

    @Override
    public Evaluator open(boolean jacobian) {
      return path.at(beta);
    }
  }

  private Rung(Sampler explorer, ChainSetup setup, Chain chain) {
    this.explorer = explorer;
    this.setup = setup;
    this.chain = chain;
  }

  static ChainSetup setup(ChainSetup outer, TemperedPath path, double beta, int warmup) {
    return ChainSetup.of(
            new Tempered(outer.model(), path, beta), path.at(beta), warmup, outer.options())
        .withRegistry(outer.registry());
  }

  private static ChainSetup with(ChainSetup setup, int warmup) {
    return ChainSetup.of(setup.model(), setup.evaluator(), warmup, setup.options())
        .withRegistry(setup.registry());
  }

  static Rung start(Sampler explorer, ChainSetup setup, double[] position, RandomGenerator random) {
    Rung rung = new Rung(explorer, setup, explorer.init(setup, position.clone(), random));
    rung.movable = rung.chain.moveTo(position);
    if (!rung.movable) {
      Chain tuner = explorer.init(with(setup, OWN_WARMUP), position.clone(), random);
      for (int i = 0; i < OWN_WARMUP; i++) {
        tuner.step(i, random);
      }
      rung.fix(tuner.adaptation().map(it -> it.inverseMetric().diagonal()).orElse(new double[0]));
      rung.moveTo(position, random);
    }
    return rung;
  }

  private void fix(double[] variances) {
    setup = with(setup, 0);
    setup =
        variances.length == 0
            ? setup
            : setup.withInverseMetric(InverseMetric.ofDiagonal(variances));
  }

  Chain chain() {
    return chain;
  }

  void step(RandomGenerator random) {
    chain.step(steps++, random);
  }

  void moveTo(double[] position, RandomGenerator random) {
    if (!movable || !chain.moveTo(position)) {
      chain = explorer.init(setup, position.clone(), random);
      steps = 0;
    }
  }

  boolean write(DataOutput out) throws IOException {
    out.writeLong(steps);
    out.writeBoolean(movable);
    Numbers.write(out, setup.inverseMetric().map(InverseMetric::diagonal).orElse(new double[0]));
    return chain.snapshot(out);
  }

  static Rung read(Sampler explorer, ChainSetup given, DataInput in) throws IOException {
    long steps = in.readLong();
    boolean movable = in.readBoolean();
    double[] variances = Numbers.read(in);
    ChainSetup setup = movable ? given : with(given, 0);
    setup =
        variances.length == 0
            ? setup
            : setup.withInverseMetric(InverseMetric.ofDiagonal(variances));
    Rung rung = new Rung(explorer, setup, explorer.restore(setup, in));
    rung.steps = steps;
    rung.movable = movable;
    return rung;
  }
}
