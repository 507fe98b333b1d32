package org.alea.ad.reparameterize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.graph.TooLarge;
import org.alea.ad.graph.Tracer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Machine;
import org.alea.api.Reparameterization;

/** The pass {@code reparameterize}: a program's latent parameters, and the ways to whiten them. */
public final class LatentParameters implements Reparameterization {
  /**
   * A scheme that adds no more than this to a gradient, or the gradient's own cost, has no rival.
   */
  private static final double CHEAP = 20_000;

  /** The whole conditional is worth at most so many gradients of the model. */
  private static final double DEAREST = 30;

  private static final double LARGEST_FACTORIZATION = 5e7;

  private final List<Scheme> schemes;
  private final String description;

  private LatentParameters(List<Scheme> schemes, String description) {
    this.schemes = schemes;
    this.description = description;
  }

  /**
   * Finds them, if a density has any within the limits.
   *
   * @param density with the roles in its additions to the target, and no table kernels
   * @param candidates from {@link Screen}
   * @param operations of one of the model's gradients
   */
  public static Optional<Reparameterization> of(
      Procedure density,
      List<FactoredProgram.Parameter> parameters,
      BitSet candidates,
      long operations,
      Supplier<Machine> machines) {
    List<Scheme> schemes = new ArrayList<>();
    long hierarchical = 0;
    try {
      Tracer trace = new Tracer(density, machines.get());
      int nodes = trace.graph().size();
      long[] first = Arrays.copyOf(candidates.get(0, Linearity.MOST_PARAMETERS).toLongArray(), 1);
      Linearity whole = Linearity.settle(trace, nodes, parameters, first[0]);
      hierarchical = whole.hierarchical();
      if (hierarchical == 0) {
        return Optional.empty();
      }
      double dearest = DEAREST * Math.max((double) operations, 2 * CHEAP);
      attempt(() -> new Scheme(trace, whole, false, dearest / 12, machines))
          .filter(it -> it.precision.operations <= dearest)
          .ifPresent(schemes::add);
      if (schemes.isEmpty() || schemes.getFirst().precision.operations > CHEAP + operations) {
        Linearity part = whole.of(trace, hierarchical);
        Scheme split = new Scheme(trace, part, true, LARGEST_FACTORIZATION, machines);
        if (schemes.isEmpty()
            || 2 * split.precision.operations < schemes.getFirst().precision.operations) {
          schemes.add(split);
        }
      }
    } catch (TooLarge pastALimit) {
      // The schemes so far stand.
    }
    return schemes.isEmpty()
        ? Optional.empty()
        : Optional.of(new LatentParameters(schemes, describe(parameters, hierarchical)));
  }

  private static Optional<Scheme> attempt(Supplier<Scheme> builder) {
    try {
      return Optional.of(builder.get());
    } catch (TooLarge pastALimit) {
      return Optional.empty();
    }
  }

  private static String describe(List<FactoredProgram.Parameter> parameters, long latent) {
    String names =
        BitSet.valueOf(new long[] {latent}).stream()
            .mapToObj(parameters::get)
            .map(it -> it.name() + (it.site().line() > 0 ? " (line " + it.site().line() + ")" : ""))
            .distinct()
            .collect(Collectors.joining(", "));
    return names + ": standardized given the other parameters and the data";
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public List<Coordinates> fit(List<double[]> positions) {
    return schemes.stream().map(scheme -> scheme.fit(positions)).toList();
  }

  @Override
  public Optional<Coordinates> restore(double[] state) {
    return schemes.stream()
        .filter(it -> it.takes(state))
        .findAny()
        .map(it -> it.coordinates(state));
  }
}
