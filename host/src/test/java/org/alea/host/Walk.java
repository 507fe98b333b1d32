package org.alea.host;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.InverseMetric;
import org.alea.api.Option;
import org.alea.api.Sampler;

/** The sampler {@code walk}: random-walk Metropolis in two dimensions. */
public final class Walk implements Sampler {
  private static final Option<Double> STRIDE = Option.real("stride", 1.7, "").above(0);

  @Override
  public String name() {
    return "walk";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(STRIDE);
  }

  @Override
  public Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
    return new Walker(setup, position, setup.evaluator().logDensity(position));
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput in) throws IOException {
    return new Walker(setup, new double[] {in.readDouble(), in.readDouble()}, in.readDouble());
  }

  private static final class Walker implements Chain {
    private final ChainSetup setup;
    private final double stride;
    private double[] position;
    private double lp;

    Walker(ChainSetup setup, double[] position, double lp) {
      this.setup = setup;
      this.stride = setup.options().get(STRIDE);
      this.position = position;
      this.lp = lp;
    }

    @Override
    public void step(long iteration, RandomGenerator random) {
      double[] next = {
        random.nextGaussian(position[0], stride), random.nextGaussian(position[1], stride)
      };
      double nextLp = setup.evaluator().logDensity(next);
      if (Math.log(random.nextDouble()) < nextLp - lp) {
        position = next;
        lp = nextLp;
      }
    }

    @Override
    public double[] position() {
      return position;
    }

    @Override
    public double logDensity() {
      return lp;
    }

    /** Gives back the metric that it was offered, so that a test can see what arrived. */
    @Override
    public Optional<Adaptation> adaptation() {
      InverseMetric own = InverseMetric.ofDiagonal(new double[] {stride, stride});
      return Optional.of(new Adaptation(stride, setup.inverseMetric().orElse(own)));
    }

    @Override
    public boolean snapshot(DataOutput out) throws IOException {
      out.writeDouble(position[0]);
      out.writeDouble(position[1]);
      out.writeDouble(lp);
      return true;
    }
  }
}
