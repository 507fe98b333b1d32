package org.alea.pipeline;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.ModelProvider;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Stage;
import org.alea.binding.DataFiles;
import org.alea.host.methods.Methods;
import org.alea.host.model.ConfiguredRegistry;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.model.Sources;
import org.alea.host.run.Method;
import org.alea.host.run.RunOptions;
import org.alea.host.stages.Compute;
import org.alea.host.variational.VariationalMethod;
import org.alea.work.Spelling;

/** Reads one stage, and goes on after a mistake so that all are found. */
final class StageReader {
  private static final List<String> WORK_KEYS =
      List.of("model", "data", "values", "take", "start", "include-path", "files", "needs");

  private final String name;
  private final PipelineValue body;
  private final StageKeys keys;
  private final References references;
  private final Registry registry;
  private final PipelineErrors mistakes;
  private final List<Plugin> plugins = new ArrayList<>();
  private final List<String> variables = new ArrayList<>();
  private PlannedStage.Inputs inputs = PlannedStage.Inputs.NONE;

  StageReader(
      String name,
      PipelineValue body,
      StageKeys keys,
      Map<String, Optional<PlannedStage>> earlier,
      Registry registry,
      PipelineErrors mistakes) {
    this.name = name;
    this.body = body;
    this.keys = keys;
    this.references = new References(name, earlier);
    this.registry = registry;
    this.mistakes = mistakes;
  }

  /** The stage, unless a mistake hides even what it does. */
  Optional<PlannedStage> read() {
    Optional<PlannedStage.Work> work;
    if (keys.own().contains("check") && Set.of("check", "when").containsAll(keys.own())) {
      work = Optional.of(new PlannedStage.Checks());
    } else {
      work = keys.own().contains("stage") ? runs() : fits();
    }
    List<StageCondition> when = each("when", references::precondition);
    List<StageCondition> checks = each("check", text -> references.check(text, work));
    keys.refuseOthers(name, work.isPresent() ? Set.of("stage") : anyStageMightTake(), mistakes);
    return work.map(known -> new PlannedStage(name, known, inputs, when, checks));
  }

  private Optional<PlannedStage.Work> fits() {
    Optional<Method> method = method();
    List<Path> data = dataFiles();
    List<Path> includePaths = each("include-path", StageReader::existing);
    List<Path> includes = new ArrayList<>();
    Optional<String> model = one("model", setting -> model(setting, includePaths, includes));
    if (keys.get("model").isEmpty()) {
      mistakes.add(body, "the stage '" + name + "' needs a 'model', here or in 'defaults'");
    }
    List<String> start =
        one("start", setting -> references.withResult(setting.text())).stream().toList();
    Optional<List<Plugin>> chosen = method.flatMap(this::chosen);
    if (method.isEmpty() || chosen.isEmpty()) {
      return Optional.empty();
    }
    plugins.addAll(0, chosen.get());
    plugins.addAll(ConfiguredRegistry.callable(registry));
    inputs = inputs(RunOptions.declared(method.get().options(), plugins).values());
    List<String> summarized =
        method.get() instanceof VariationalMethod ? List.copyOf(variables) : List.of();
    ModelRequest request = new ModelRequest(model.orElse(""), data, Data.empty(), includePaths);
    List<String> figures = new ArrayList<>(method.get().figures());
    chosen.get().forEach(plugin -> figures.addAll(plugin.figureNames()));
    return Optional.of(
        new PlannedStage.Fits(
            method.get(), request, includes, start, written(), summarized, figures));
  }

  /** The program's variables that {@code keep} leaves. */
  private List<String> written() {
    List<String> kept = ModelOptions.words(inputs.options().get(RunOptions.KEEP));
    if (kept.isEmpty() || variables.isEmpty()) {
      return List.copyOf(variables);
    }
    for (String variable : kept) {
      if (!variables.contains(variable)) {
        mistakes.add(
            keys.peek(RunOptions.KEEP.name()).orElse(body),
            "the model has no variable '"
                + variable
                + "'"
                + Spelling.suggestion(variable, variables));
      }
    }
    return kept;
  }

  private Optional<Method> method() {
    Optional<PipelineValue> algorithm = keys.get(Method.ALGORITHM);
    if (keys.get("method").isPresent()) {
      return one("method", setting -> methodNamed(setting.text()));
    }
    if (algorithm.isPresent()) {
      return one(Method.ALGORITHM, setting -> Methods.ofAlgorithm(setting.text(), registry));
    }
    mistakes.add(
        body, "the stage '" + name + "' needs an 'algorithm', a 'stage' plugin, or only a 'check'");
    return Optional.empty();
  }

  private static Method methodNamed(String text) {
    List<String> known = Methods.all().stream().map(Method::name).toList();
    String refusal = "expected a method of " + known + ", found '" + text + "'";
    return Methods.named(text)
        .orElseThrow(() -> new InputException(refusal + Spelling.suggestion(text, known)));
  }

  /** Takes the choices one at a time, so that a wrong name is blamed on its own line. */
  private Optional<List<Plugin>> chosen(Method method) {
    List<Option<?>> choices = new ArrayList<>(method.options());
    method.candidates(registry).forEach(plugin -> choices.addAll(plugin.options()));
    Options options = Options.none();
    for (Option<?> option : choices) {
      Optional<PipelineValue> setting = keys.peek(option.name());
      if (setting.isPresent() && option.type() == String.class && !setting.get().isList()) {
        Options before = options;
        Optional<Options> more =
            mistakes.read(setting.get(), () -> choosing(method, before, option, setting.get()));
        if (more.isEmpty()) {
          return Optional.empty();
        }
        options = more.get();
      }
    }
    Options all = options;
    return mistakes.read(body, () -> method.chosen(registry, all));
  }

  private Options choosing(Method method, Options before, Option<?> option, PipelineValue setting) {
    Options more = before.with(option.name(), setting.textOrEmpty());
    method.chosen(registry, more);
    return more;
  }

  private String model(PipelineValue setting, List<Path> includePaths, List<Path> includes) {
    String text = setting.text();
    if (text.startsWith(ModelRequest.JAVA)) {
      plugins.add(
          registry.require(ModelProvider.class, text.substring(ModelRequest.JAVA.length())));
      return text;
    }
    plugins.add(Sources.language(setting.path(), registry));
    Program program = Sources.check(setting.path(), includePaths, registry);
    includes.addAll(program.includes());
    program.outputs().forEach(output -> variables.add(output.name()));
    return setting.path().toString();
  }

  private Optional<PlannedStage.Work> runs() {
    Optional<Stage> stage = one("stage", setting -> registry.require(Stage.class, setting.text()));
    List<Path> data = dataFiles();
    List<String> needs = each("needs", setting -> references.withResult(setting.text()));
    Map<String, Path> files = new LinkedHashMap<>();
    for (Map.Entry<String, PipelineValue> file : fields("files").entrySet()) {
      // An empty value leaves the file out, so that a variable may stand for an optional one.
      PipelineValue setting = file.getValue();
      if (!mistakes.read(setting, setting::textOrEmpty).orElse("").isEmpty()) {
        mistakes
            .read(setting, () -> regular(setting))
            .ifPresent(path -> files.put(file.getKey(), path));
      }
    }
    if (stage.isEmpty()) {
      return Optional.empty();
    }
    plugins.addFirst(stage.get());
    // A stage may compile a program, which may call these.
    plugins.addAll(ConfiguredRegistry.callable(registry));
    if (stage.get() instanceof Compute) {
      mistakes
          .read(keys.peek("files").orElse(body), () -> Compute.check(files, registry))
          .ifPresent(program -> program.outputs().forEach(output -> variables.add(output.name())));
    }
    List<Option<?>> options = new ArrayList<>(List.of(ModelOptions.SEED, ModelOptions.THREADS));
    plugins.forEach(plugin -> options.addAll(plugin.options()));
    inputs = inputs(options);
    return Optional.of(
        new PlannedStage.Runs(stage.get(), data, files, needs, List.copyOf(variables)));
  }

  private List<Path> dataFiles() {
    return each(
        "data",
        setting -> {
          Plugin reader = DataFiles.reader(regular(setting), registry);
          if (!plugins.contains(reader)) {
            plugins.add(reader);
          }
          return setting.path();
        });
  }

  private PlannedStage.Inputs inputs(Iterable<Option<?>> declared) {
    Options options = Options.none();
    for (Option<?> option : declared) {
      Optional<String> value = one(option.name(), setting -> value(option, setting));
      options = value.isPresent() ? options.with(option.name(), value.get()) : options;
    }
    String json = InlineValues.json(fields("values"), mistakes);
    List<UpstreamData> taken = new ArrayList<>();
    for (PipelineValue item : keys.items("take")) {
      if (item.isMapping()) {
        item.fields(mistakes)
            .forEach(
                (as, from) ->
                    mistakes
                        .read(from, () -> references.taken(as, from.text()))
                        .ifPresent(taken::add));
      } else {
        mistakes
            .read(item, () -> UpstreamData.all(references.withResult(item.text())))
            .ifPresent(taken::add);
      }
    }
    return new PlannedStage.Inputs(
        options, List.copyOf(plugins), InlineValues.data(json), json, taken);
  }

  /** An option's text, checked. A list is written with commas, and files are found. */
  private String value(Option<?> option, PipelineValue setting) {
    String text = String.join(",", setting.items().stream().map(PipelineValue::text).toList());
    RunOptions.check(option.name(), text, Map.of(option.name(), option), plugins);
    for (Path file : RunOptions.files(option.name(), text, setting.directory())) {
      if (!Files.exists(file)) {
        throw new InputException(file + ": no such file");
      }
    }
    Options alone = Options.none().with(option.name(), text);
    return RunOptions.resolved(alone, setting.directory())
        .given()
        .getOrDefault(option.name(), text);
  }

  private Set<String> anyStageMightTake() {
    Set<String> names = new LinkedHashSet<>(WORK_KEYS);
    names.add("stage");
    for (Method method : Methods.all()) {
      names.addAll(RunOptions.declared(method.options(), registry.all(Plugin.class)).keySet());
    }
    return names;
  }

  private static Path existing(PipelineValue setting) {
    if (!Files.exists(setting.path())) {
      throw new InputException(setting.path() + ": no such file or folder");
    }
    return setting.path();
  }

  private static Path regular(PipelineValue setting) {
    if (!Files.isRegularFile(existing(setting))) {
      throw new InputException(setting.path() + ": expected a file");
    }
    return setting.path();
  }

  private Map<String, PipelineValue> fields(String key) {
    return keys.get(key).map(setting -> setting.fields(mistakes)).orElse(Map.of());
  }

  private <T> Optional<T> one(String key, Function<PipelineValue, T> reader) {
    return keys.get(key).flatMap(setting -> mistakes.read(setting, () -> reader.apply(setting)));
  }

  private <T> List<T> each(String key, Function<PipelineValue, T> reader) {
    List<T> read = new ArrayList<>();
    for (PipelineValue item : keys.items(key)) {
      mistakes.read(item, () -> reader.apply(item)).ifPresent(read::add);
    }
    return read;
  }
}
