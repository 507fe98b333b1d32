package org.alea.advi.verdict;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.advi.family.Dense;
import org.alea.api.Approximation;
import org.alea.api.RandomStreams;
import org.alea.math.special.Gamma;

/**
 * Numbered draws from an approximation with wider tails. The even ones are its own. The odd ones
 * have their noise scaled up, to find mass that it misses and to keep the weights bounded there
 * (Hesterberg's defensive mixture, 1995).
 */
final class Proposal {
  private final Approximation member;
  private final RandomStreams streams;
  private final double[] widths;
  private final double[] zero;
  private final double[] noise;
  private double logDeterminant;
  private double square;

  Proposal(Approximation member, RandomStreams streams) {
    this.member = member;
    this.streams = streams;
    // In many dimensions, a little more width already leaves the shell where the mass is.
    double unit = 1 / Math.sqrt(member.dimension());
    widths = new double[] {1, 1 + unit, 1, 1 + 2.5 * unit};
    zero = new double[member.parameters()];
    noise = new double[member.dimension()];
  }

  void draw(int index, double[] position) {
    RandomGenerator random = streams.stream(index, "proposal");
    double width = widths[index % widths.length];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = width * random.nextGaussian();
    }
    logDeterminant = member.transform(zero, noise, position);
    square = Dense.dot(noise, 0, noise, noise.length);
  }

  /** The last draw's squared distance from the centre, in sds, for each coordinate. */
  double meanSquare() {
    return square / noise.length;
  }

  /** The approximation's log density at the last draw. */
  double ownLogDensity() {
    return component(1);
  }

  /** The mixture's log density at the last draw. */
  double logDensity() {
    double largest = Arrays.stream(widths).map(this::component).max().orElseThrow();
    double sum = Arrays.stream(widths).map(width -> Math.exp(component(width) - largest)).sum();
    return largest + Math.log(sum / widths.length);
  }

  private double component(double width) {
    return -square / (2 * width * width)
        - noise.length * (Math.log(width) + Gamma.LOG_SQRT_TWO_PI)
        - logDeterminant;
  }
}
