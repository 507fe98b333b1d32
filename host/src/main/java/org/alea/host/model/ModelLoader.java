package org.alea.host.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Declaration;
import org.alea.api.ModelProvider;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.binding.BoundData;
import org.alea.binding.DataFiles;
import org.alea.binding.DataOptions;
import org.alea.binding.DataSources;
import org.alea.work.BackgroundTask;

/** Compiles a request. The data is read while the source is checked. */
public final class ModelLoader {
  private ModelLoader() {}

  /**
   * The plugins that read this request: its provider or language, its data readers, and the
   * distributions that it may call.
   */
  public static List<Plugin> plugins(ModelRequest request, Registry registry) {
    List<Plugin> plugins = new ArrayList<>();
    plugins.add(
        request.isProvided()
            ? provider(request, registry)
            : Sources.language(Path.of(request.model()), registry));
    for (Path file : request.dataFiles()) {
      Plugin reader = DataFiles.reader(file, registry);
      if (!plugins.contains(reader)) {
        plugins.add(reader);
      }
    }
    plugins.addAll(ConfiguredRegistry.callable(registry));
    return plugins;
  }

  /** Makes the data for a program's declarations, of which a Java model has none. */
  public interface Binder {
    /** The data for these inputs; the outputs are a program's variables of a draw. */
    BoundData bind(List<Declaration> inputs, Supplier<List<Declaration>> outputs);

    /** The program to load with that data. */
    default Program adapt(Program program, Data data) {
      return program;
    }
  }

  static BoundProgram bind(ModelRequest request, CompileSettings settings) {
    // A language that declares the option binds columns itself, of a table that is not among these.
    boolean binds =
        !request.isProvided()
            && Sources.language(Path.of(request.model()), settings.registry())
                .options()
                .contains(DataOptions.BIND);
    Options options =
        binds ? settings.options().with(DataOptions.BIND.name(), "") : settings.options();
    BackgroundTask<DataSources> sources =
        BackgroundTask.start(
            "data",
            () ->
                new DataSources(
                    request.dataFiles(), request.values(), settings.registry(), options));
    return bind(request, settings, (inputs, _) -> sources.join().bind(inputs).requireAll(inputs));
  }

  static BoundProgram bind(ModelRequest request, CompileSettings settings, Binder binder) {
    Registry registry = settings.registry();
    Program written =
        request.isProvided()
            ? provider(request, registry)::load
            : Sources.check(Path.of(request.model()), request.includePaths(), registry);
    BoundData bound = binder.bind(written.inputs(), written::outputs);
    written.warnings().forEach(bound.remarks()::warning);
    return new BoundProgram(binder.adapt(written, bound.data()), bound, settings);
  }

  private static ModelProvider provider(ModelRequest request, Registry registry) {
    String name = request.model().substring(ModelRequest.JAVA.length());
    return registry.require(ModelProvider.class, name);
  }
}
