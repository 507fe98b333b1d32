package org.alea.host.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DistributionKernel;
import org.alea.api.Model;
import org.alea.api.ModelProvider;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.host.work.Task;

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
    plugins.addAll(registry.all(DistributionKernel.class));
    return plugins;
  }

  static CompiledModel load(ModelRequest request, CompileSettings settings) {
    Registry registry = settings.registry();
    if (request.isProvided()) {
      ModelProvider provider = provider(request, registry);
      Model model = provider.load(data(request, registry, settings.options()), settings);
      return new CompiledModel(model, List.of(), List.of(), true);
    }
    Task<Data> data = Task.start("data", () -> data(request, registry, settings.options()));
    Program program = Sources.check(Path.of(request.model()), request.includePaths(), registry);
    Model model = program.load(data.join(), settings);
    return new CompiledModel(model, program.warnings(), program.includes(), program.usesSeed());
  }

  private static ModelProvider provider(ModelRequest request, Registry registry) {
    String name = request.model().substring(ModelRequest.JAVA.length());
    return registry.require(ModelProvider.class, name);
  }

  private static Data data(ModelRequest request, Registry registry, Options options) {
    return DataFiles.read(request.dataFiles(), registry, options).merge(request.values());
  }
}
