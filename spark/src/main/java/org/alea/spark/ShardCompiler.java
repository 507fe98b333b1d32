package org.alea.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.stan.StanLanguage;
import org.alea.work.TemporaryFolder;

/** All that an executor needs to compile the program for its own rows. */
final class ShardCompiler implements Serializable {
  private static final long serialVersionUID = 1L;

  private record Value(double[] numbers, int[] dims, List<Value> slots) implements Serializable {
    static Value of(DataValue value) {
      List<Value> slots = value.slots().stream().map(Value::of).toList();
      return new Value(slots.isEmpty() ? value.reals() : new double[0], value.dims(), slots);
    }

    DataValue unpacked() {
      return slots.isEmpty()
          ? DataValue.of(numbers, dims)
          : DataValue.tuple(slots.stream().map(Value::unpacked).toList(), dims);
    }
  }

  private final String name;
  private final String text;
  private final List<String> includePaths;
  private final Map<String, byte[]> includes = new HashMap<>();
  private final Map<String, Value> shared = new HashMap<>();
  private final RowLayout layout;
  private final String gradient;
  private final Set<String> disabledPasses;
  private final CompileSettings.Simd simd;
  private final long seed;
  private final Map<String, String> options;

  ShardCompiler(
      Source source, List<Path> included, Data data, RowLayout layout, CompileSettings settings) {
    name = source.name();
    text = source.text();
    includePaths = source.includePaths().stream().map(ShardCompiler::rootless).toList();
    try {
      for (Path file : included) {
        includes.put(rootless(file), Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    data.names().forEach(input -> shared.put(input, Value.of(data.require(input))));
    this.layout = layout;
    gradient = settings.gradient();
    disabledPasses = settings.disabledPasses();
    simd = settings.simd();
    seed = settings.seed();
    options = new HashMap<>(settings.options().given());
  }

  private static String rootless(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    return Objects.requireNonNull(absolute.getRoot()).relativize(absolute).toString();
  }

  /** Compiles with the plugins of this JVM's class path. */
  Model compile(double[] rows) {
    Registry registry =
        Registry.of(ServiceLoader.load(Plugin.class, ShardCompiler.class.getClassLoader()));
    Options given = Options.none();
    for (Map.Entry<String, String> option : options.entrySet()) {
      given = given.with(option.getKey(), option.getValue());
    }
    Map<String, DataValue> values = new HashMap<>();
    shared.forEach((input, value) -> values.put(input, value.unpacked()));
    CompileSettings settings =
        CompileSettings.of(registry)
            .withGradient(gradient)
            .withDisabledPasses(disabledPasses)
            .withSimd(simd)
            .withSeed(seed)
            .withOptions(given);
    return program(registry).load(Data.of("--data", values).merge(layout.data(rows)), settings);
  }

  /** The included files are laid out in a scratch folder as they are on the driver. */
  private Program program(Registry registry) {
    try (TemporaryFolder scratch = new TemporaryFolder()) {
      for (Map.Entry<String, byte[]> include : includes.entrySet()) {
        Path file = scratch.folder().resolve(include.getKey());
        Files.createDirectories(file.getParent());
        Files.write(file, include.getValue());
      }
      List<Path> paths = new ArrayList<>();
      for (String path : includePaths) {
        paths.add(Files.createDirectories(scratch.folder().resolve(path)));
      }
      return new StanLanguage().check(new Source(name, text, paths), registry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
