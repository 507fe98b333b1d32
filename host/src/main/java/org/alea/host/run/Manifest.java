package org.alea.host.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Option;
import org.alea.api.Plugin;
import org.alea.api.Variable;
import org.alea.host.model.BoundModel;
import org.alea.host.model.Explanations;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.plugins.PluginCatalog;
import org.alea.host.plugins.Versions;
import org.alea.work.Document;
import org.alea.work.Failure;

/** A run folder's {@code run.json}: what was asked, with which inputs, and how it ended. */
public final class Manifest {
  /** The file's name. */
  public static final String FILE = "run.json";

  private static final int FORMAT = 1;
  private static final String STAGE_KEY = "stage_key";
  private static final String INTEGERS = "integer_parameters";
  private static final String FINISHED = "finished";

  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final Map<String, Object> timings = new LinkedHashMap<>();

  /** A run that has not ended is never called reliable. */
  Manifest(FitRequest request, List<Plugin> plugins, PluginCatalog catalog) {
    fields.put("format", FORMAT);
    fields.put("status", "running");
    fields.put("verdict", "unreliable");
    fields.put("gradients", 0);
    fields.put("version", Versions.product());
    fields.put("method", request.method().name());
    fields.put("model", request.model().name());
    fields.put("seed", ModelOptions.seed(request.options()));
    Map<String, Object> options = new LinkedHashMap<>();
    for (Option<?> option : RunOptions.declared(request.method().options(), plugins).values()) {
      options.put(option.name(), request.options().get(option));
    }
    options.put(ModelOptions.SEED.name(), ModelOptions.seed(request.options()));
    fields.put("options", options);
    fields.put("request", describe(request));
    List<Object> used = new ArrayList<>();
    for (Plugin plugin : plugins) {
      Map<String, Object> described = catalog.origin(plugin).describe();
      String stamp = plugin.inputStamp(request.options());
      if (!stamp.isEmpty()) {
        described.put("input_stamp", stamp);
      }
      used.add(described);
    }
    fields.put("plugins", used);
    fields.put("timings", timings);
    if (!request.stageKey().isEmpty()) {
      fields.put(STAGE_KEY, request.stageKey());
    }
  }

  /** Reads the manifest of a folder. */
  public static Document read(Path folder) {
    if (!Files.exists(folder.resolve(FILE))) {
      throw new InputException(folder + " holds no run: it has no " + FILE);
    }
    return Document.read(folder.resolve(FILE)).ofFormat(FORMAT);
  }

  /** Whether a manifest is of a run that went to its end. */
  public static boolean isFinished(Document manifest) {
    return manifest.get("status").text().equals(FINISHED);
  }

  /** What a pipeline's stage depended on; empty for a run that no pipeline made. */
  public static String stageKey(Document manifest) {
    return manifest.get(STAGE_KEY).exists() ? manifest.get(STAGE_KEY).text() : "";
  }

  /** Writes the manifest of a pipeline's stage that is not a fit. */
  public static void writeForStage(
      Path folder, String stageKey, boolean finished, Map<String, Object> more) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("status", finished ? FINISHED : "running");
    fields.put("version", Versions.product());
    fields.putAll(more);
    fields.put(STAGE_KEY, stageKey);
    Document.write(folder.resolve(FILE), fields);
  }

  /** Keeps given points inside a run's folder, and returns the folder to start from. */
  public static Path writeStart(Path run, Model model, List<double[]> points) {
    Path folder = run.resolve("given-start");
    try {
      StartFile.write(Files.createDirectories(folder), model, points, Optional.empty());
    } catch (IOException e) {
      throw Failure.unwritable(folder, e);
    }
    return folder;
  }

  /** The parameters of the finished fit in a folder. */
  public static List<String> parameters(Path folder) {
    return StartFile.parameterNames(folder);
  }

  /** The inputs that a manifest records. */
  public static List<Fingerprint> inputs(Document manifest) {
    List<Fingerprint> inputs = new ArrayList<>();
    for (Document input : manifest.get("inputs").items()) {
      Path file = Path.of(input.get("path").text());
      inputs.add(new Fingerprint(input.get("role").text(), file, input.get("sha256").text()));
    }
    return inputs;
  }

  /** The request with absolute paths, so that it can be resumed from any directory. */
  private static Map<String, Object> describe(FitRequest request) {
    ModelRequest model = request.model();
    Path here = Path.of("").toAbsolutePath();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("model", model.isProvided() ? model.model() : here.resolve(model.model()));
    fields.put("data", absolute(model.dataFiles()));
    fields.put("data_in_memory", List.copyOf(model.values().names()));
    fields.put("include_paths", absolute(model.includePaths()));
    fields.put("options", RunOptions.resolved(request.options(), here).given());
    Path start = request.start();
    if (start != null) {
      fields.put("start", start.toAbsolutePath());
    }
    return fields;
  }

  private static List<Path> absolute(List<Path> paths) {
    List<Path> absolute = new ArrayList<>();
    for (Path path : paths) {
      absolute.add(path.toAbsolutePath());
    }
    return absolute;
  }

  void setProgram(Map<String, Object> copy) {
    fields.put("program", copy);
  }

  /** A file's path as seen from a folder. */
  public static Path relative(Path folder, Path file) {
    return folder.toAbsolutePath().normalize().relativize(file.toAbsolutePath().normalize());
  }

  void setInputs(List<Fingerprint> inputs, Path folder) {
    List<Object> described = new ArrayList<>();
    for (Fingerprint input : inputs) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("role", input.role());
      entry.put("path", input.file());
      entry.put("relative", relative(folder, input.file()));
      entry.put("sha256", input.sha256());
      described.add(entry);
    }
    fields.put("inputs", described);
  }

  void setModel(BoundModel compiled) {
    fields.put("engine", Explanations.engine(compiled.model()));
    fields.put("explanation", Explanations.tree(compiled.model()));
    compiled.labels().addTo(fields);
    fields.put(INTEGERS, integers(compiled.model()));
  }

  /** The names of a model's integer parameters. */
  public static List<String> integers(Model model) {
    return model.variables().stream().filter(Variable::isSummedOut).map(Variable::name).toList();
  }

  /** The same for the run in a folder, if there is one. */
  public static List<String> integers(Path folder) {
    return Files.exists(folder.resolve(FILE)) && read(folder).get(INTEGERS).exists()
        ? read(folder).get(INTEGERS).texts()
        : List.of();
  }

  void setSeconds(String phase, double seconds) {
    timings.put(phase, Math.round(seconds * 1000) / 1000.0);
  }

  void finish(Outcome outcome, long gradients) {
    fields.put("status", FINISHED);
    fields.put("verdict", outcome.reliable() ? "reliable" : "unreliable");
    fields.put("gradients", gradients);
    fields.put("diagnostics", outcome.diagnostics());
    fields.put("warnings", outcome.warnings());
  }

  void fail(Failure failure, long gradients) {
    fields.put("status", failure.status() == Failure.INTERRUPTED ? "interrupted" : "failed");
    fields.put("verdict", "unreliable");
    fields.put("gradients", gradients);
    fields.put("error", failure.message());
  }

  void write(Path folder) {
    Document.write(folder.resolve(FILE), fields);
  }
}
