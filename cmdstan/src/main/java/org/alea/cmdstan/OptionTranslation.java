package org.alea.cmdstan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.host.model.ModelOptions;

/** What CmdStan's arguments are as Alea's options. */
public final class OptionTranslation {
  /** CmdStan's default for each of its stopping rules. */
  private static final Map<String, Double> TOLERANCES =
      Map.of(
          "tol_obj",
          1e-12,
          "tol_rel_obj",
          1e4,
          "tol_grad",
          1e-8,
          "tol_rel_grad",
          1e7,
          "tol_param",
          1e-8);

  private static final int MOST_CHAINS = 1000;

  private final CmdStanArguments arguments;
  private final List<String> notes = new ArrayList<>();
  private Options options;

  final int firstChain;
  final int chains;
  final int refresh;

  /** The method of Alea's that does the work; empty for those that fit nothing. */
  final String method;

  /** The significant digits to write, or 0 for all. */
  final int digits;

  /**
   * Translates, on top of the options given when the program was compiled. No file is touched.
   *
   * @throws InputException naming an argument whose value is wrong or not supported
   */
  public OptionTranslation(CmdStanArguments arguments, Options compiled) {
    this.arguments = arguments;
    options = compiled;
    firstChain = arguments.count("id", 0, 1);
    chains =
        arguments
            .parsed(
                arguments.method() + ".num_chains",
                Option.integer("num_chains", 1, "").atLeast(1).atMost(MOST_CHAINS))
            .orElse(1);
    refresh = arguments.count("output.refresh", 0, 100);
    digits = Math.max(0, arguments.count("output.sig_figs", -1, 0));
    method =
        switch (arguments.method()) {
          case "sample", "optimize" -> arguments.method();
          case "variational", "pathfinder", "laplace" -> "variational";
          default -> "";
        };
    // A negative seed asks for a drawn one, and -1 threads for all.
    arguments
        .text("random.seed")
        .filter(seed -> !seed.equals("-1"))
        .ifPresent(seed -> put("seed", seed));
    threads();
    switch (arguments.method()) {
      case "sample" -> sample();
      case "optimize" -> optimize();
      case "variational" -> variational();
      case "pathfinder" -> pathfinder();
      case "laplace" -> laplace();
      default -> {}
    }
  }

  /**
   * A client's chains are processes side by side, so each has one thread unless it is told more.
   */
  private void threads() {
    String inherited = Objects.requireNonNullElse(System.getenv("STAN_NUM_THREADS"), "");
    int asked =
        arguments.count(
            "num_threads", -1, inherited.matches("-1|\\d{1,4}") ? Integer.parseInt(inherited) : 0);
    if (asked > 0) {
      put("threads", asked);
    } else if (asked == 0
        && method.equals("sample")
        && chains == 1
        && !options.has(ModelOptions.THREADS)) {
      put("threads", 1);
    }
  }

  private void sample() {
    put("chains", chains);
    put("first-chain", firstChain);
    count("sample.num_samples", 0, "draws");
    count("sample.num_warmup", 0, "warmup");
    count("sample.thin", 1, "thin");
    put("save-warmup", arguments.flag("sample.save_warmup", false));
    if (arguments.choice("sample.algorithm", "hmc", "fixed_param").equals("fixed_param")) {
      put("algorithm", "fixed_param");
      return;
    }
    arguments.choice("sample.engine", "nuts");
    Stream.of("adapt.gamma", "adapt.kappa", "adapt.t0")
        .forEach(key -> chosenByAlea("sample." + key));
    if (arguments
            .parsed("sample.stepsize_jitter", Option.real("stepsize_jitter", 0, "").atLeast(0))
            .orElse(0.0)
        > 0) {
      chosenByAlea("sample.stepsize_jitter");
    }
    count("sample.max_depth", 1, "max-depth");
    arguments.positive("sample.stepsize").ifPresent(size -> put("step-size", size));
    arguments
        .parsed("sample.adapt.delta", Option.real("delta", 0, "").above(0).below(1))
        .ifPresent(delta -> put("target-accept", delta));
    boolean windows = count("sample.adapt.init_buffer", 0, "init-buffer");
    windows |= count("sample.adapt.window", 1, "window");
    windows |= count("sample.adapt.term_buffer", 0, "term-buffer");
    String metric = arguments.choice("sample.metric", "diag_e", "dense_e", "unit_e");
    // Who chooses a metric may use the one in the file again, so that must be the whole of it.
    if (windows
        || arguments
            .text("sample.metric")
            .or(() -> arguments.text("sample.metric_file"))
            .isPresent()) {
      put("metric", windows ? metric : metric.replace("_e", ""));
      asWritten();
    }
    if (!arguments.flag("sample.adapt.engaged", true)) {
      put("adapt", "none");
    }
  }

  private void optimize() {
    String algorithm = arguments.choice("optimize.algorithm", "lbfgs", "bfgs", "newton");
    put("algorithm", algorithm);
    put("keep-unconverged", true);
    put("jacobian", arguments.flag("optimize.jacobian", false));
    put("save-iterations", arguments.flag("optimize.save_iterations", false));
    count("optimize.iter", 1, "max-iterations");
    if (algorithm.equals("lbfgs")) {
      count("optimize.history_size", 1, "history");
    }
    chosenByAlea("optimize.init_alpha");
    double tighter = 1;
    for (String rule : new TreeSet<>(TOLERANCES.keySet())) {
      Optional<Double> given =
          arguments.parsed("optimize." + rule, Option.real(rule, 0, "").atLeast(0));
      if (given.isPresent()) {
        tighter = Math.min(tighter, given.get() / TOLERANCES.getOrDefault(rule, 1.0));
        notes.add(rule + " can only tighten Alea's one tolerance, the distance from the maximum");
      }
    }
    if (tighter < 1) {
      put("tolerance", 1e-6 * Math.max(1e-2, Math.sqrt(tighter)));
    }
  }

  private void variational() {
    put("family", arguments.choice("variational.algorithm", "meanfield", "fullrank"));
    // Clients may weigh the draws by log_p__ and log_g__ themselves.
    put("resample", "off");
    count("variational.iter", 1, "max-iterations");
    count("variational.grad_samples", 1, "gradient-draws");
    count("variational.output_samples", 1, "draws");
    if (!arguments.flag("variational.adapt.engaged", true)) {
      notes.add("engaged=0 has no effect: Alea chooses its own steps");
    }
    Stream.of("eta", "elbo_samples", "eval_elbo", "tol_rel_obj", "adapt.iter")
        .forEach(key -> chosenByAlea("variational." + key));
  }

  private void pathfinder() {
    put("algorithm", "pathfinder");
    count("pathfinder.num_paths", 1, "paths");
    count("pathfinder.history_size", 1, "history");
    count("pathfinder.max_lbfgs_iters", 1, "max-iterations");
    int paths = arguments.count("pathfinder.num_paths", 1, 4);
    boolean resampled =
        paths > 1
            && arguments.flag("pathfinder.psis_resample", true)
            && arguments.flag("pathfinder.calculate_lp", true);
    put("resample", resampled ? "auto" : "off");
    put(
        "draws",
        resampled
            ? arguments.count("pathfinder.num_psis_draws", 1, 1000)
            : (long) paths * arguments.count("pathfinder.num_draws", 1, 1000));
    Stream.concat(Stream.of("init_alpha", "num_elbo_draws"), TOLERANCES.keySet().stream().sorted())
        .forEach(key -> chosenByAlea("pathfinder." + key));
    if (arguments.flag("pathfinder.save_single_paths", false)) {
      notes.add("save_single_paths has no effect: Alea draws from all paths together");
    }
  }

  private void laplace() {
    put("algorithm", "laplace");
    put("starts", 1);
    put("max-iterations", 0);
    put("resample", "off");
    count("laplace.draws", 1, "draws");
    asWritten();
  }

  /** Keeps the fit in the model's own coordinates. */
  private void asWritten() {
    put("disable", options.given().getOrDefault("disable", "") + ",reparameterize");
  }

  /** Takes an argument that only steers CmdStan's way to the same answer, and says so. */
  private void chosenByAlea(String path) {
    if (arguments.positive(path).isPresent()) {
      String name = path.substring(path.indexOf('.') + 1).replace('.', ' ');
      notes.add(name + " has no effect: Alea chooses its own steps, and when to stop");
    }
  }

  private boolean count(String path, int least, String option) {
    boolean given = arguments.text(path).isPresent();
    if (given) {
      put(option, arguments.count(path, least, least));
    }
    return given;
  }

  private void put(String option, Object value) {
    options = options.with(option, value);
  }

  Options options() {
    return options;
  }

  /** The arguments that don't do here what they do in CmdStan. */
  List<String> notes() {
    return notes;
  }
}
