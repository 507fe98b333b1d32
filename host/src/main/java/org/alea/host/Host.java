package org.alea.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Stage;
import org.alea.host.methods.Methods;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Installation;
import org.alea.host.run.Method;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.stages.StageContext;
import org.alea.host.summary.StoredFit;
import org.alea.work.BackgroundTask;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.alea.work.Failure;
import org.alea.work.TemporaryFolder;

/**
 * A set of plugins, and the models compiled with them. Any number of threads may use it at once.
 *
 * <p>Wrong input throws {@link org.alea.api.InputException}, and a fit that fails {@link
 * org.alea.api.InferenceException}. Interrupting a thread stops its fit, which then throws {@link
 * java.util.concurrent.CancellationException}.
 */
public final class Host implements AutoCloseable {
  private static final int WARM_MODELS = 16;

  private record Messages(Consumer<String> listener) implements Console {
    @Override
    public void note(String text) {
      listener.accept(text);
    }

    @Override
    public void warning(String text) {
      listener.accept("warning: " + text);
    }
  }

  private final Console console;
  private final Installation installation;

  private Host(Console console) {
    this.console = console;
    this.installation = Installation.open(List.of(), WARM_MODELS, console::warning);
  }

  /** A silent host with the plugins of the module path or class path. */
  public static Host open() {
    return open(message -> {});
  }

  /** The same, handing notes, warnings and whatever models print to a listener, on any thread. */
  public static Host open(Consumer<String> messages) {
    return new Host(new Messages(messages));
  }

  /**
   * Adds a JAR, or a folder of JARs, as trusted code. Each fit looks at the files again, so
   * overwriting a JAR replaces its plugins. A fit in flight ends on the version that it began with.
   *
   * @return what had to be left out, of any JAR so far, each with its file and cause
   */
  public List<String> install(Path jarOrFolder) {
    installation.install(jarOrFolder);
    return installation.refresh();
  }

  /**
   * Adds a plugin of the program's own, in place of one of its kind and name that was added so.
   *
   * @return what had to be left out, as for a name that is taken
   */
  public List<String> install(Plugin plugin) {
    installation.install(plugin);
    return installation.refresh();
  }

  /** Removes an installed JAR or folder, and says whether it was installed. */
  public boolean remove(Path jarOrFolder) {
    boolean known = installation.remove(jarOrFolder);
    installation.refresh();
    return known;
  }

  /** The names of the plugins of one kind, such as {@code Sampler.class}, as they are now. */
  public List<String> plugins(Class<? extends Plugin> kind) {
    return call(session -> session.catalog().all(kind).stream().map(Plugin::name).toList());
  }

  /**
   * Compiles a model with the data in some files.
   *
   * @param model a source file's path, or {@code java:NAME}
   */
  public LoadedModel load(String model, Path... data) {
    return new LoadedModel(this, new ModelRequest(model, List.of(data), Data.empty(), List.of()));
  }

  /** Compiles a model with data that is in memory, as it is now: the arrays are copied. */
  public LoadedModel load(String model, Data data) {
    return new LoadedModel(this, new ModelRequest(model, List.of(), data.copy(), List.of()));
  }

  /**
   * Runs a stage of a pipeline on the folders of some fits, such as {@code compare}, {@code
   * evidence} or {@code sensitivity}, and gives its numbers. Any files that it writes are deleted.
   */
  public Data run(String stage, Options options, Path... fits) {
    Map<String, Path> inputs = new LinkedHashMap<>();
    Arrays.stream(fits).forEach(fit -> inputs.put(fit.toString(), fit));
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      return call(
          session -> {
            Stage found = session.catalog().require(Stage.class, stage);
            RunOptions.check(options, List.of(), List.of(found));
            try {
              return found.run(
                  new StageContext(
                      stage,
                      Data.empty(),
                      ModelOptions.seeded(options),
                      inputs,
                      scratch.folder(),
                      session));
            } catch (IOException e) {
              throw Failure.unchecked(e);
            }
          });
    }
  }

  /** Predicts from the fit in a folder. What the data leaves out is taken from the fit's. */
  public Fit predict(Path fit, Data data, Options options) {
    Method method = Methods.require("predict");
    ModelRequest own = StoredFit.requestOf(fit).program();
    ModelRequest model = new ModelRequest(own.model(), List.of(), data, own.includePaths());
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      FitRequest request =
          new FitRequest(method, model, options, scratch.folder(), RunFolder.Mode.SCRATCH, fit, "");
      return call(session -> new Fit(Fitting.run(request, session)));
    }
  }

  /** A session that lasts until it is closed. */
  Session begin() {
    return installation.begin(console, new Cancellation());
  }

  /** Works on a thread with a deep stack, which an interrupt of the caller's cancels. */
  <T> T call(Function<Session, T> work) {
    Cancellation cancellation = new Cancellation();
    try (Session session = installation.begin(console, cancellation)) {
      return BackgroundTask.start("host", () -> work.apply(session)).join(cancellation);
    }
  }

  /** Lets go of the plugins and the models. Fits in flight still end. */
  @Override
  public void close() {
    installation.close();
  }
}
