package org.alea.host.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.alea.api.CompileSettings;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.api.Views;
import org.alea.binding.DataOptions;
import org.alea.work.Console;

/**
 * The latest models compiled with one set of plugins. One is used again while its files hold the
 * same bytes, so its generated code stays warm.
 */
public final class ModelCache {
  /** A model outlives the command that compiled it, and prints to the one that evaluates it. */
  private static final ThreadLocal<Console> PRINTING = new InheritableThreadLocal<>();

  private record Entry(BoundModel model, List<Fingerprint> inputs, long seed) {
    boolean serves(long wantedSeed) {
      return (seed == wantedSeed || !model.usesSeed())
          && inputs.stream().allMatch(Fingerprint::isCurrent);
    }
  }

  private final Registry registry;
  private final int capacity;
  private final LinkedHashMap<List<Object>, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

  /** A cache of so many models; with 0 nothing is kept, and no file is read twice. */
  public ModelCache(Registry registry, int capacity) {
    this.registry = registry;
    this.capacity = capacity;
  }

  /**
   * The model of a request. What it prints on this thread, and on those that this one starts, goes
   * to the console.
   *
   * @param options with a seed
   * @param evaluators how many evaluators will share the threads
   */
  public BoundModel load(ModelRequest request, Options options, int evaluators, Console console) {
    CompileSettings settings =
        settings(options, evaluators, console).withSharedThreads(options.get(ModelOptions.THREADS));
    BoundModel model =
        capacity == 0 ? ModelLoader.bind(request, settings).compile() : cached(request, settings);
    model.remarks().tell(console);
    return model;
  }

  /** The same with data that something else binds. Such a model is not kept. */
  public BoundModel load(
      ModelRequest request, Options options, ModelLoader.Binder binder, Console console) {
    CompileSettings settings = settings(options, options.get(ModelOptions.THREADS), console);
    BoundModel model = ModelLoader.bind(request, settings, binder).compile();
    model.remarks().tell(console);
    return model;
  }

  /** A request's program and data, for evaluators that take one thread each. Nothing is kept. */
  public BoundProgram bind(ModelRequest request, Options options) {
    return ModelLoader.bind(
        request, settings(options, options.get(ModelOptions.THREADS), Console.SILENT));
  }

  private CompileSettings settings(Options options, int evaluators, Console console) {
    PRINTING.set(console);
    return ModelOptions.settings(options, registry, evaluators).withPrinter(ModelCache::print);
  }

  private static void print(String line) {
    Console console = PRINTING.get();
    if (console != null) {
      console.note(line);
    }
  }

  private BoundModel cached(ModelRequest request, CompileSettings settings) {
    List<Object> key = key(request, settings);
    Entry entry;
    synchronized (entries) {
      entry = entries.get(key);
    }
    if (entry != null && entry.serves(settings.seed())) {
      return entry.model;
    }
    List<Fingerprint> inputs = Fingerprint.of(request);
    BoundModel model = ModelLoader.bind(request, settings).compile();
    for (Path include : model.includes()) {
      inputs.add(Fingerprint.of("include", include));
    }
    synchronized (entries) {
      entries.put(key, new Entry(model, inputs, settings.seed()));
      if (entries.size() > capacity) {
        entries.pollFirstEntry();
      }
    }
    return model;
  }

  private List<Object> key(ModelRequest request, CompileSettings settings) {
    List<Object> key = new ArrayList<>();
    key.add(request);
    key.add(settings.gradient());
    key.add(settings.disabledPasses());
    key.add(settings.simd());
    key.add(List.of(settings.threads(), settings.sharedThreads()));
    key.add(settings.options().get(Views.ROLES));
    key.add(settings.options().get(DataOptions.SET));
    key.add(settings.options().get(DataOptions.BIND));
    for (Plugin plugin : ModelLoader.plugins(request, registry)) {
      key.add(plugin.inputStamp(settings.options()));
      for (Option<?> option : plugin.options()) {
        key.add(settings.options().get(option));
      }
    }
    return key;
  }
}
