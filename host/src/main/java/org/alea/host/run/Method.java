package org.alea.host.run;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ModelOptions;

/**
 * A way of fitting, such as sampling, which drives one kind of algorithm. Each is a command, a kind
 * of pipeline stage, and a way for an embedding program to fit. A module adds one by providing this
 * service; the one instance serves every thread.
 */
public interface Method {
  /** The name of the option that chooses the algorithm, where there is a choice. */
  String ALGORITHM = "algorithm";

  /** The command's name. */
  String name();

  /** One line of help. */
  String description();

  /** The kind of plugin that {@link #ALGORITHM} names. */
  Class<? extends Plugin> algorithms();

  /** The options that the host itself reads, whichever the algorithm. */
  List<Option<?>> options();

  /** Every plugin that {@link #chosen} could return; their options become flags. */
  default List<Plugin> candidates(Registry registry) {
    return List.copyOf(registry.all(algorithms()));
  }

  /** The plugins that these options choose, the algorithm first. Only their options are allowed. */
  List<Plugin> chosen(Registry registry, Options options);

  /** The numbers at the top of {@link Outcome#diagnostics()}, which pipelines may test. */
  List<String> figures();

  /** How many evaluators will run at once, and so share the threads. */
  default int evaluators(Options options) {
    return 1;
  }

  /**
   * Whether the request's start gives initial values, and so must have the very same parameters.
   */
  default boolean movesFromStart() {
    return true;
  }

  /** Compiles the model with its data. */
  default BoundModel load(FitRequest request, Session session) {
    Options options = request.options();
    BoundModel whole =
        session.models().load(request.model(), options, evaluators(options), session.console());
    return options.get(ModelOptions.PRIOR_ONLY)
        ? whole.with(BoundModel.views(whole.model()).prior(false))
        : whole;
  }

  /** Fits, and writes the results into {@link Run#folder()}. */
  Outcome run(Run run);
}
