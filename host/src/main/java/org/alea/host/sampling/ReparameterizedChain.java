package org.alea.host.sampling;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Adaptation;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Findings;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;
import org.alea.api.Reparameterization;
import org.alea.api.Sampler;
import org.alea.host.coordinates.Chart;
import org.alea.host.coordinates.ConditionalMode;
import org.alea.host.coordinates.CoordinateChoice;
import org.alea.host.coordinates.MappedModel;
import org.alea.host.run.MetricFile;
import org.jspecify.annotations.Nullable;

/**
 * Runs any sampler in coordinates that warm-up learns, and shows the chain in the model's own.
 * Twice in warm-up it fits them to the draws, and starts the sampler again if they have changed.
 * The second time it goes back to the model's own coordinates unless the others pay.
 */
final class ReparameterizedChain implements Chain {
  /** A shorter warm-up can't learn coordinates and then tune a sampler to them. */
  static final int SHORTEST_WARMUP = 40;

  private static final int VERSION = 1;
  private static final int MOST_DRAWS = 80;
  private static final int FEWEST_DRAWS = 16;
  private static final int NUMBERS_KEPT = 1_000_000;

  private final Sampler sampler;
  private final ChainSetup setup;
  private final Reparameterization reparameterization;
  private final List<double[]> draws = new ArrayList<>();

  /** The iterations after which the coordinates are fitted; none if they were given. */
  private List<Integer> fits;

  private Reparameterization.@Nullable Coordinates coordinates;
  private @Nullable Chart chart;
  private @Nullable InverseMetric given;
  private @Nullable Chain chain;
  private double[] variances;
  private double[] position;
  private double logDensity;
  private int began;

  private ReparameterizedChain(Sampler sampler, ChainSetup setup, Reparameterization found) {
    this.sampler = sampler;
    this.setup = setup;
    this.reparameterization = found;
    fits = List.of(setup.warmup() / 12, setup.warmup() / 4);
    position = new double[setup.model().dimension()];
    variances = setup.inverseMetric().map(InverseMetric::diagonal).orElse(position);
  }

  /**
   * Starts a chain that learns its coordinates.
   *
   * @param isRandom whether the start's latent parameters may be replaced by more likely ones
   */
  static ReparameterizedChain start(
      Sampler sampler,
      ChainSetup setup,
      Reparameterization found,
      double[] start,
      boolean isRandom,
      RandomGenerator random) {
    ReparameterizedChain chain = new ReparameterizedChain(sampler, setup, found);
    ConditionalMode mode = ConditionalMode.from(start, found, setup.evaluator());
    chain.position = isRandom ? mode.scattered(setup.evaluator(), random) : start;
    Reparameterization.Coordinates first = mode.coordinates();
    if (CoordinateChoice.areDear(first, setup.model())) {
      first =
          found.fit(List.of(mode.position())).stream()
              .filter(it -> !CoordinateChoice.areDear(it, setup.model()))
              .findFirst()
              .orElse(null);
    }
    chain.restart(first, 0, random);
    return chain;
  }

  /** Starts a chain in the coordinates of a saved metric. */
  static ReparameterizedChain start(
      Sampler sampler,
      ChainSetup setup,
      Reparameterization found,
      MetricFile.Learned saved,
      double[] start,
      RandomGenerator random) {
    ReparameterizedChain chain = new ReparameterizedChain(sampler, setup, found);
    chain.fits = List.of();
    chain.given = saved.adaptation().inverseMetric();
    chain.position = start;
    chain.restart(saved.coordinates(), 0, random);
    return chain;
  }

  private Chain chain() {
    return Objects.requireNonNull(chain);
  }

  /** What the sampler is given from some iteration on. */
  private ChainSetup enter(Reparameterization.@Nullable Coordinates next, int iteration) {
    coordinates = next;
    began = iteration;
    int warmup = setup.warmup() - iteration;
    if (next == null) {
      chart = null;
      ChainSetup own =
          ChainSetup.of(setup.model(), setup.evaluator(), warmup, setup.options())
              .withRegistry(setup.registry());
      return setup.inverseMetric().map(own::withInverseMetric).orElse(own);
    }
    chart = new Chart(next, position.length);
    MappedModel model = new MappedModel(setup.model(), next);
    ChainSetup mapped =
        ChainSetup.of(model, model.over(setup.evaluator(), true), warmup, setup.options())
            .withRegistry(setup.registry());
    return given == null ? mapped : mapped.withInverseMetric(given);
  }

  private void restart(
      Reparameterization.@Nullable Coordinates next, int iteration, RandomGenerator random) {
    ChainSetup inner = enter(next, iteration);
    double[] point = chart == null ? position.clone() : chart.point(position);
    double[] gradient = new double[point.length];
    if (next != null
        && !(Double.isFinite(inner.evaluator().logDensityGradient(point, gradient))
            && Arrays.stream(gradient).allMatch(Double::isFinite))) {
      restart(null, iteration, random);
      return;
    }
    chain = sampler.init(inner, point, random);
    follow();
  }

  private void follow() {
    position = chart == null ? chain().position() : chart.position(chain().position());
    logDensity = chain().logDensity() - (chart == null ? 0 : chart.logJacobian());
  }

  @Override
  public void step(long iteration, RandomGenerator random) {
    int fit = iteration < setup.warmup() && iteration > 0 ? fits.indexOf((int) iteration) : -1;
    if (fit >= 0) {
      refit(fit == fits.size() - 1, (int) iteration, random);
    }
    chain().step(iteration - began, random);
    follow();
    for (int next : fits) {
      if (iteration < next) {
        keep(next - (int) iteration - 1, next);
        break;
      }
    }
  }

  /** Keeps draws at even distances from the last 60% of the way to the next fit. */
  private void keep(int remaining, int next) {
    int span = Math.ceilDiv(3 * next, 5);
    int wanted = Math.clamp(NUMBERS_KEPT / position.length, FEWEST_DRAWS, MOST_DRAWS);
    if (remaining < span && remaining % Math.ceilDiv(span, wanted) == 0) {
      draws.add(position.clone());
    }
  }

  private void refit(boolean last, int iteration, RandomGenerator random) {
    List<Reparameterization.Coordinates> candidates = reparameterization.fit(draws);
    Reparameterization.Coordinates best =
        last
                || candidates.size() > 1
                || CoordinateChoice.areDear(candidates.getFirst(), setup.model())
            ? new CoordinateChoice(setup.model(), setup.evaluator(), draws)
                .best(candidates, last)
                .orElse(null)
            : candidates.getFirst();
    variances = CoordinateChoice.variances(draws);
    draws.clear();
    // Exact coordinates stay as they are, and the sampler keeps what it has learned in them.
    boolean same =
        best == null
            ? coordinates == null
            : last
                && !best.dependsOnDraws()
                && coordinates != null
                && !coordinates.dependsOnDraws();
    if (!same) {
      position = position.clone();
      restart(best, iteration, random);
    }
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
    chain().statistics(values);
  }

  @Override
  public Findings findings() {
    return chain().findings();
  }

  /** The sampler's step size, with the variances of the model's own coordinates. */
  @Override
  public Optional<Adaptation> adaptation() {
    if (coordinates == null) {
      return chain().adaptation();
    }
    double[] positive = Arrays.stream(variances).map(each -> each > 0 ? each : 1).toArray();
    return chain()
        .adaptation()
        .map(inner -> new Adaptation(inner.stepSize(), InverseMetric.ofDiagonal(positive)));
  }

  /** Whether the sampler is in learned coordinates. */
  boolean isReparameterized() {
    return coordinates != null;
  }

  /** Those coordinates, with what the sampler settled on in them. */
  Optional<MetricFile.Learned> learned() {
    Reparameterization.Coordinates own = coordinates;
    return own == null
        ? Optional.empty()
        : chain().adaptation().map(inner -> new MetricFile.Learned(own, inner));
  }

  @Override
  public boolean snapshot(DataOutput out) throws IOException {
    out.writeInt(VERSION);
    out.writeInt(began);
    out.writeBoolean(fits.isEmpty());
    write(out, coordinates == null ? new double[0] : coordinates.state());
    write(out, variances);
    out.writeInt(draws.size());
    for (double[] draw : draws) {
      write(out, draw);
    }
    return chain().snapshot(out);
  }

  static ReparameterizedChain restore(
      Sampler sampler,
      ChainSetup setup,
      Reparameterization found,
      Optional<MetricFile.Learned> saved,
      DataInput in)
      throws IOException {
    int version = in.readInt();
    if (version != VERSION) {
      throw new InputException(
          "the checkpoint holds version %d of learned coordinates; expected %d"
              .formatted(version, VERSION));
    }
    ReparameterizedChain chain = new ReparameterizedChain(sampler, setup, found);
    int began = in.readInt();
    chain.fits = in.readBoolean() ? List.of() : chain.fits;
    chain.given = saved.map(it -> it.adaptation().inverseMetric()).orElse(null);
    double[] state = read(in);
    chain.variances = read(in);
    for (int left = in.readInt(); left > 0; left--) {
      chain.draws.add(read(in));
    }
    Reparameterization.Coordinates coordinates =
        state.length == 0
            ? null
            : found
                .restore(state)
                .orElseThrow(() -> new InputException("the checkpoint is of another model"));
    chain.chain = sampler.restore(chain.enter(coordinates, began), in);
    chain.follow();
    return chain;
  }

  private static void write(DataOutput out, double[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length);
    bytes.asDoubleBuffer().put(values);
    out.writeInt(values.length);
    out.write(bytes.array());
  }

  private static double[] read(DataInput in) throws IOException {
    double[] values = new double[in.readInt()];
    byte[] bytes = new byte[Double.BYTES * values.length];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
    return values;
  }
}
