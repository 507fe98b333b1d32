package org.alea.cmdstan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.formats.StanCsvWriter;
import org.alea.host.methods.Methods;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Method;
import org.alea.host.run.MetricFile;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.work.Failure;
import org.alea.work.TemporaryFolder;

/** One call of a compiled program. It fits in a scratch folder, and copies the results out. */
public final class CmdStanRun {
  private final CmdStanArguments arguments;
  private final OptionTranslation translation;
  private final OutputFiles output;
  private final ModelRequest model;
  private final Path scratch;
  private final CmdStanConsole transcript;
  private final Session session;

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
    session = new Session(host.catalog(), host.models(), transcript, host.cancellation(), () -> {});
  }

  private static Path sources(Path scratch) {
    return scratch.resolve("sources");
  }

  /** Runs a compiled program with CmdStan's words, tells how it goes, and gives the exit status. */
  public static int run(Path file, List<String> words, Session session, Consumer<String> lines) {
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      CmdStanConsole transcript = new CmdStanConsole(lines, sources(scratch.folder()));
      try {
        new CmdStanRun(Executable.read(file), words, scratch.folder(), transcript, session).run();
        return 0;
      } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
        Failure failure = Failure.of(e);
        transcript.error(failure.message());
        return failure.status();
      }
    }
  }

  private void run() throws IOException {
    translation.notes().forEach(transcript::warning);
    Options options = ModelOptions.seeded(translation.options());
    Optional<Method> method = Methods.named(arguments.method());
    if (method.isPresent()) {
      fit(method.get(), withFiles(options));
    } else {
      evaluate(options);
    }
  }

  private void fit(Method method, Options options) {
    if (method.name().equals("sample")) {
      boolean fixed = options.given().containsKey(Method.ALGORITHM);
      transcript.follow(
          translation,
          fixed ? 0 : arguments.count("sample.num_warmup", 0, 1000),
          arguments.count("sample.num_samples", 0, 1000));
    }
    Path folder = scratch.resolve("run");
    FitRequest request =
        new FitRequest(method, model, options, folder, RunFolder.Mode.SCRATCH, null, "");
    Outcome outcome;
    try {
      outcome = Fitting.run(request, session).outcome();
    } finally {
      // The draws so far of a run that failed are delivered too, if every chain has a file.
      List<Path> results = RunFolder.results(folder);
      output.deliver(results.size() == translation.chains ? results : List.of());
    }
    transcript.progress("", 1, 1);
    outcome.warnings().forEach(transcript::warning);
    if (Boolean.FALSE.equals(outcome.diagnostics().get("converged"))) {
      transcript.note("The algorithm may not have converged.");
    }
    transcript.note("Verdict: " + (outcome.reliable() ? "reliable" : "unreliable"));
  }

  /** Adds the initial values and the metric, of which each chain may have its own file. */
  private Options withFiles(Options options) throws IOException {
    Options more = options;
    Optional<String> init = arguments.text("init");
    if (init.isPresent()) {
      // The host gives chain c the file at place c - 1, counted round.
      List<String> files = new ArrayList<>(perChain(init.get()));
      Collections.rotate(files, translation.firstChain - 1);
      more = more.with(RunOptions.INIT.name(), String.join(",", files));
    }
    Optional<String> metric = arguments.text("sample.metric_file");
    if (metric.isPresent()) {
      List<String> files = perChain(metric.get());
      for (int i = 0; i < files.size() && files.size() > 1; i++) {
        Files.copy(Path.of(files.get(i)), MetricFile.in(scratch, translation.firstChain + i));
      }
      more = more.with(RunOptions.METRIC_FILE.name(), files.size() > 1 ? scratch : metric.get());
    }
    return more;
  }

  private List<String> perChain(String value) {
    List<Path> own =
        IntStream.range(0, translation.chains)
            .mapToObj(i -> OutputFiles.numbered(Path.of(value), translation.firstChain + i))
            .toList();
    return own.size() > 1 && Files.exists(own.getFirst())
        ? own.stream().map(Path::toString).toList()
        : List.of(value);
  }

  private void evaluate(Options options) throws IOException {
    Model loaded = session.models().load(model, options, 1, transcript).model();
    long seed = ModelOptions.seed(options);
    Path file = scratch.resolve("output.csv");
    try (StanCsvWriter csv = StanCsvWriter.create(file)) {
      Run.writePreamble(csv, model, seed, arguments.method());
      Evaluations evaluations = new Evaluations(loaded, arguments, csv, session);
      if (arguments.method().equals("log_prob")) {
        evaluations.logProb();
      } else {
        evaluations.generateQuantities(new RandomStreams(seed, translation.firstChain));
      }
    }
    output.deliver(List.of(file));
  }
}
