package org.alea.cmdstan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.binding.DataFiles;
import org.alea.formats.StanCsvWriter;
import org.alea.host.counting.ForwardingModel;
import org.alea.host.methods.Methods;
import org.alea.host.model.BoundModel;
import org.alea.host.model.ModelCache;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Manifest;
import org.alea.host.run.Method;
import org.alea.host.run.MetricFile;
import org.alea.host.run.OnModel;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.work.Console;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.alea.work.TemporaryFolder;

/** One call of a compiled program. It fits in a scratch folder, and copies the results out. */
public final class CmdStanRun {
  private final CmdStanArguments arguments;
  private final OptionTranslation translation;
  private final OutputFiles output;
  private final ModelRequest model;
  private final boolean profiled;
  private final Path scratch;
  private final CmdStanConsole transcript;
  private final Session session;
  private final Options options;
  private final Configuration configuration;

  private CmdStanRun(
      Executable executable,
      List<String> words,
      Path scratch,
      CmdStanConsole transcript,
      Session host)
      throws IOException {
    this.scratch = scratch;
    this.transcript = transcript;
    arguments = new CmdStanArguments(words);
    translation = new OptionTranslation(arguments, executable.options());
    output = new OutputFiles(arguments, translation);
    model = executable.unpack(sources(scratch), arguments.text("data.file").map(Path::of));
    profiled = executable.hasProfiles();
    session =
        new Session(
            host.catalog(),
            new ModelCache(host.catalog(), 1),
            transcript,
            host.cancellation(),
            () -> {});
    options = ModelOptions.seeded(translation.options());
    configuration =
        new Configuration(
            arguments, executable.name().orElse(model.name()), ModelOptions.seed(options));
  }

  private static Path sources(Path scratch) {
    return scratch.resolve("sources");
  }

  /** Runs a compiled program with CmdStan's words, tells how it goes, and gives the exit status. */
  public static int run(
      Path file,
      List<String> words,
      Session session,
      Consumer<String> lines,
      Consumer<String> errors) {
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      CmdStanConsole transcript = new CmdStanConsole(lines, errors, sources(scratch.folder()));
      try {
        return new CmdStanRun(Executable.read(file), words, scratch.folder(), transcript, session)
            .run();
      } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
        Failure failure = Failure.of(e);
        transcript.error(failure.message());
        return failure.status();
      }
    }
  }

  private int run() throws IOException {
    transcript.note(configuration.echo());
    translation.notes().forEach(transcript::note);
    if (arguments.flag("output.save_cmdstan_config", false)) {
      Document.write(
          OutputFiles.beside(output.draws().getFirst(), "_config", ".json"), configuration.tree());
    }
    Optional<Method> method = Methods.named(translation.method);
    if (method.isEmpty()) {
      return evaluate();
    }
    fit(method.get());
    return 0;
  }

  /** The model as a method has it, which is compiled once. */
  private Model loaded(int evaluators, Console console) {
    return session.models().load(model, options, evaluators, console).model();
  }

  private void fit(Method method) throws IOException {
    if (method.name().equals("sample")) {
      boolean fixed = options.given().containsKey(Method.ALGORITHM);
      transcript.follow(
          translation,
          fixed ? 0 : arguments.count("sample.num_warmup", 0, 1000),
          arguments.count("sample.num_samples", 0, 1000));
    }
    double[] mode = {};
    Path start = null;
    if (arguments.method().equals("laplace")) {
      String file =
          arguments
              .text("laplace.mode")
              .orElseThrow(() -> new InputException("laplace needs a mode"));
      mode = Evaluations.point(loaded(1, Console.SILENT), Path.of(file));
      start = Manifest.writeStart(scratch, loaded(1, Console.SILENT), List.of(mode));
    }
    Path folder = scratch.resolve("run");
    Method fitting = arguments.flag("laplace.jacobian", true) ? method : withoutJacobian(method);
    FitRequest request =
        new FitRequest(fitting, model, withFiles(), folder, RunFolder.Mode.SCRATCH, start, "");
    boolean converged = false;
    Outcome outcome;
    try {
      outcome = Fitting.run(request, session).outcome();
      converged = !Boolean.FALSE.equals(outcome.diagnostics().get("converged"));
    } finally {
      // The draws so far of a run that failed are delivered too, if every chain has a file.
      List<Path> results = RunFolder.results(folder);
      output.deliver(
          results.size() == translation.chains ? results : List.of(),
          configuration.settings(),
          converged);
    }
    SideFiles side = new SideFiles(arguments, translation, output, folder);
    side.writeMetrics();
    Optional<String> diagnostics = arguments.text("output.diagnostic_file");
    if (diagnostics.isPresent()) {
      side.writeDiagnostics(diagnostics.get(), loaded(translation.chains, Console.SILENT), mode);
    }
    if (profiled) {
      profile(folder, outcome);
    }
    transcript.progress("", 1, 1);
    Ending ending = new Ending(transcript, outcome, translation.chains);
    ending.tellEnd(arguments.method(), converged, Manifest.read(folder));
    // Without parameters that move, there is nothing to converge.
    if (!arguments.text("sample.algorithm").orElse("").equals("fixed_param")) {
      ending.tellVerdict(Manifest.read(folder));
    }
  }

  private Method withoutJacobian(Method method) {
    BoundModel whole = session.models().load(model, options, 1, transcript);
    Model without =
        new ForwardingModel(whole.model()) {
          @Override
          public Evaluator open(boolean jacobian) {
            return model.open(false);
          }
        };
    return new OnModel(method, whole.with(without));
  }

  private void profile(Path folder, Outcome outcome) throws IOException {
    Model fitted = loaded(translation.chains, Console.SILENT);
    long draws =
        outcome.diagnostics().get("draws_per_chain") instanceof Integer rows
            ? (long) rows * translation.chains
            : translation.method.equals("optimize")
                ? 1
                : Long.parseLong(options.given().getOrDefault("draws", "1000"));
    Profile profile = new Profile();
    double[] position =
        Document.read(folder.resolve("start.json")).get("points").items().getFirst().numbers();
    profile.measure(
        model,
        options,
        session,
        fitted,
        position,
        (long) Manifest.read(folder).get("gradients").number(),
        draws);
    profile.write(Path.of(arguments.text("output.profile_file").orElse("profile.csv")));
  }

  /** Adds the initial values and the metric, of which each chain may have its own file. */
  private Options withFiles() throws IOException {
    Options more = options;
    Optional<String> init =
        arguments.text("init").filter(_ -> !arguments.method().equals("laplace"));
    if (init.isPresent()) {
      int starts =
          arguments.method().equals("pathfinder")
              ? arguments.count("pathfinder.num_paths", 1, 4)
              : translation.chains;
      // The host gives chain c the file at place c - 1, counted round.
      List<String> files =
          new ArrayList<>(inputs("init", init.get(), starts).stream().map(Path::toString).toList());
      Collections.rotate(files, translation.firstChain - 1);
      more = more.with(RunOptions.INIT.name(), String.join(",", files));
    }
    Optional<String> metric = arguments.text("sample.metric_file");
    if (metric.isPresent()) {
      List<Path> files = inputs("metric_file", metric.get(), translation.chains);
      for (int i = 0; i < translation.chains; i++) {
        Data given =
            DataFiles.read(List.of(files.get(i % files.size())), session.catalog(), Options.none());
        MetricFile.write(
            MetricFile.in(scratch, translation.firstChain + i), given.require("inv_metric"));
      }
      if (translation.firstChain > 1) {
        Files.copy(MetricFile.in(scratch, translation.firstChain), MetricFile.in(scratch, 1));
      }
      more = more.with(RunOptions.METRIC_FILE.name(), scratch);
    }
    return more;
  }

  /** A file for each chain if there are such, and otherwise the one for all. */
  private List<Path> inputs(String key, String value, int count) {
    List<Path> own = CmdStanArguments.files(key, value, translation.firstChain, count);
    return value.contains(",") || Files.exists(own.getFirst()) ? own : List.of(Path.of(value));
  }

  private int evaluate() throws IOException {
    Model loaded = loaded(1, transcript);
    long seed = ModelOptions.seed(options);
    List<Path> files = new ArrayList<>();
    boolean passed = true;
    for (int i = 0; i < translation.chains; i++) {
      files.add(scratch.resolve("output-" + i + ".csv"));
      try (StanCsvWriter csv = StanCsvWriter.create(files.getLast())) {
        Run.writePreamble(csv, model, seed, arguments.method());
        Evaluations evaluations = new Evaluations(loaded, arguments, csv, session);
        RandomStreams streams = new RandomStreams(seed, translation.firstChain + i);
        switch (arguments.method()) {
          case "log_prob" -> evaluations.logProb();
          case "diagnose" -> passed = evaluations.testGradient(streams);
          default -> {
            String fitted =
                arguments
                    .text("generate_quantities.fitted_params")
                    .orElseThrow(
                        () -> new InputException("generate_quantities needs fitted_params"));
            evaluations.generateQuantities(
                CmdStanArguments.files(
                        "fitted_params", fitted, translation.firstChain, translation.chains)
                    .get(i),
                streams);
          }
        }
      }
    }
    output.deliver(files, configuration.settings(), true);
    return passed ? 0 : Failure.INFERENCE;
  }
}
