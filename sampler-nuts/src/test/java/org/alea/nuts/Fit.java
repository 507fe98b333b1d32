package org.alea.nuts;

import java.util.function.ToDoubleFunction;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;

/** One chain's draws after warm-up, run the way the host runs it. */
final class Fit {
  final double[][] draws;
  final double[][] statistics;
  final Adaptation adaptation;

  Fit(ChainSetup setup, int count, long seed) {
    RandomStreams streams = new RandomStreams(seed, 1);
    Chain chain = start(setup, streams);
    draws = new double[count][];
    statistics = new double[count][6];
    for (int i = 0; i < setup.warmup() + count; i++) {
      chain.step(i, streams.stream(i, "step"));
      if (i >= setup.warmup()) {
        draws[i - setup.warmup()] = chain.position().clone();
        chain.statistics(statistics[i - setup.warmup()]);
      }
    }
    adaptation = chain.adaptation().orElseThrow();
  }

  static Fit of(Model model, String metric, int count) {
    return new Fit(setup(model, 1000, Options.none().with("metric", metric)), count, 1);
  }

  static ChainSetup setup(Model model, int warmup, Options options) {
    return ChainSetup.of(model, model.open(true), warmup, options);
  }

  static Chain start(ChainSetup setup, RandomStreams streams) {
    double[] position =
        streams.stream(0, "start").doubles(setup.model().dimension(), 0, 1).toArray();
    return new Nuts().init(setup, position, streams.stream(0, "init"));
  }

  double mean(ToDoubleFunction<double[]> function) {
    double sum = 0;
    for (double[] draw : draws) {
      sum += function.applyAsDouble(draw);
    }
    return sum / draws.length;
  }

  double meanOf(String statistic) {
    int column = new Nuts().statistics().indexOf(statistic);
    double sum = 0;
    for (double[] row : statistics) {
      sum += row[column];
    }
    return sum / statistics.length;
  }
}
