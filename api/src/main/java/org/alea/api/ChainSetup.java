package org.alea.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Sampler} is given for one chain. */
public final class ChainSetup {
  private final Model model;
  private final Evaluator evaluator;
  private final int warmup;
  private final Options options;
  private final @Nullable InverseMetric inverseMetric;
  private final Registry registry;

  private ChainSetup(
      Model model,
      Evaluator evaluator,
      int warmup,
      Options options,
      @Nullable InverseMetric inverseMetric,
      Registry registry) {
    this.registry = registry;
    this.model = model;
    this.evaluator = evaluator;
    this.warmup = warmup;
    this.options = options;
    this.inverseMetric = inverseMetric;
  }

  /** A setup that offers no metric, and no other plugins. */
  public static ChainSetup of(Model model, Evaluator evaluator, int warmup, Options options) {
    return new ChainSetup(model, evaluator, warmup, options, null, Registry.of(List.of()));
  }

  /** This setup, offering a metric to start from. */
  public ChainSetup withInverseMetric(InverseMetric offered) {
    return new ChainSetup(model, evaluator, warmup, options, offered, registry);
  }

  /** This setup, with the other plugins. */
  public ChainSetup withRegistry(Registry plugins) {
    return new ChainSetup(model, evaluator, warmup, options, inverseMetric, plugins);
  }

  /** The other plugins. */
  public Registry registry() {
    return registry;
  }

  /** The model, of at least one dimension. The host counts whatever evaluates it. */
  public Model model() {
    return model;
  }

  /**
   * The chain's own evaluator, with the Jacobian. The host counts its gradients, and cancels a run
   * by throwing {@link java.util.concurrent.CancellationException} from it: let that pass.
   */
  public Evaluator evaluator() {
    return evaluator;
  }

  /** How many of the first steps are warm-up, during which the chain may adapt. */
  public int warmup() {
    return warmup;
  }

  /** The values of the sampler's declared options. */
  public Options options() {
    return options;
  }

  /** An estimate of the posterior covariance from an earlier fit, which a sampler may ignore. */
  public Optional<InverseMetric> inverseMetric() {
    return Optional.ofNullable(inverseMetric);
  }
}
