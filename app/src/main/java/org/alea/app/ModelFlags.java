package org.alea.app;

import java.util.List;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.Language;
import org.alea.api.Model;
import org.alea.api.ModelProvider;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.model.ConfiguredRegistry;
import org.alea.host.model.ModelLoader;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;

/** The arguments of every command that takes a model. */
final class ModelFlags {
  static final String INCLUDE_PATH = "--include-path";
  private static final String DATA = "--data";

  private ModelFlags() {}

  static void declareModel(Flags flags) {
    flags.positional("MODEL", "1", "A .stan file, or java:NAME for a model that a plugin provides");
    flags.repeatable(DATA, "FILE", "The data");
  }

  static void declareCompiler(Flags flags, Registry registry) {
    for (Option<?> option : ModelOptions.ALL) {
      flags.option(option, "");
    }
    declareIncludePath(flags);
    declareOptions(flags, registry.all(Language.class));
    declareOptions(flags, registry.all(DataReader.class));
    declareOptions(flags, registry.all(ModelProvider.class));
    declareOptions(flags, ConfiguredRegistry.callable(registry));
  }

  static void declareIncludePath(Flags flags) {
    flags.repeatable(INCLUDE_PATH, "DIR", "Where #include looks before the program's own folder");
  }

  static void declareOptions(Flags flags, List<? extends Plugin> plugins) {
    for (Plugin plugin : plugins) {
      for (Option<?> option : plugin.options()) {
        flags.option(option, plugin.name());
      }
    }
  }

  static ModelRequest request(Arguments arguments) {
    return new ModelRequest(
        arguments.positionals().getFirst(),
        arguments.paths(DATA),
        Data.empty(),
        arguments.paths(INCLUDE_PATH));
  }

  /** Compiles the model for a command that fits nothing; the options must have a seed. */
  static Model load(Invocation invocation, Options options) {
    ModelRequest request = request(invocation.arguments());
    Session session = invocation.session();
    RunOptions.check(options, List.of(), ModelLoader.plugins(request, session.catalog()));
    return session.models().load(request, options, 1, session.console()).model();
  }
}
