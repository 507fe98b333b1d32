package org.alea.tck;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Evaluator;
import org.alea.api.InverseMetric;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.api.Sampler;
import org.alea.tck.checks.SamplerChecks;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plain random walk inherits the contract and passes; each of its faults is caught. */
class SamplerContractTest extends SamplerContract {
  enum Fault {
    NONE,
    TEMPERED,
    TIMID,
    ACCEPTS_NAN,
    SHARES_STATE,
    SWALLOWS_CANCELLATION,
    ADAPTS_FOR_EVER,
    FORGETS_SCALE
  }

  @Override
  protected Sampler plugin() {
    return new Walk(Fault.NONE, new AtomicLong());
  }

  @ParameterizedTest
  @CsvSource({
    "TEMPERED, correlated normal",
    "TEMPERED, skewed",
    "TIMID, correlated normal",
    "ACCEPTS_NAN, takes NaN",
    "SHARES_STATE, seed alone",
    "SWALLOWS_CANCELLATION, cancellation",
    "ADAPTS_FOR_EVER, stops adapting",
    "FORGETS_SCALE, snapshot"
  })
  void aBrokenSamplerFails(Fault fault, String clause) {
    Sampler broken = new Walk(fault, new AtomicLong());
    Outcomes.assertFails(
        clause, new SamplerChecks(broken, Registry.of(List.of()), Options.none()).all());
  }

  private record Walk(Fault fault, AtomicLong steps) implements Sampler {
    @Override
    public String name() {
      return "walk";
    }

    @Override
    public Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
      return new Walker(this, setup, position, fault == Fault.TIMID ? 0.01 : 1.5);
    }

    @Override
    public Chain restore(ChainSetup setup, DataInput in) throws IOException {
      double[] position = {in.readDouble(), in.readDouble()};
      double scale = in.readDouble();
      return new Walker(this, setup, position, fault == Fault.FORGETS_SCALE ? 1.5 : scale);
    }
  }

  private static final class Walker implements Chain {
    private final Walk walk;
    private final ChainSetup setup;
    private double[] position;
    private double scale;

    Walker(Walk walk, ChainSetup setup, double[] position, double scale) {
      this.walk = walk;
      this.setup = setup;
      this.position = position;
      this.scale = scale;
    }

    @Override
    public void step(long iteration, RandomGenerator random) {
      if (iteration < setup.warmup() || walk.fault == Fault.ADAPTS_FOR_EVER) {
        scale *= 1.0001;
      }
      double jitter = walk.fault == Fault.SHARES_STATE ? 1e-6 * walk.steps.incrementAndGet() : 0;
      double[] next = position.clone();
      for (int i = 0; i < next.length; i++) {
        next[i] += (scale + jitter) * random.nextGaussian();
      }
      double gain = (at(next) - at(position)) * (walk.fault == Fault.TEMPERED ? 0.8 : 1);
      boolean acceptsNaN = walk.fault == Fault.ACCEPTS_NAN && Double.isNaN(gain);
      if (gain > -random.nextExponential() || acceptsNaN) {
        position = next;
      }
    }

    private double at(double[] point) {
      Evaluator evaluator = setup.evaluator();
      try {
        return evaluator.logDensity(point);
      } catch (CancellationException e) {
        if (walk.fault == Fault.SWALLOWS_CANCELLATION) {
          return Double.NEGATIVE_INFINITY;
        }
        throw e;
      }
    }

    @Override
    public double[] position() {
      return position;
    }

    @Override
    public double logDensity() {
      return at(position);
    }

    @Override
    public Optional<Adaptation> adaptation() {
      return Optional.of(new Adaptation(scale, InverseMetric.ofDiagonal(new double[] {1, 1})));
    }

    @Override
    public boolean snapshot(DataOutput out) throws IOException {
      out.writeDouble(position[0]);
      out.writeDouble(position[1]);
      out.writeDouble(scale);
      return true;
    }
  }
}
