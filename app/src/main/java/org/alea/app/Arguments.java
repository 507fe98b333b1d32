package org.alea.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.binding.DataOptions;
import org.jspecify.annotations.Nullable;

/** What the user typed, by the flags that the command declared. */
final class Arguments {
  private final List<String> positionals;
  private final Map<String, List<String>> given;
  private final List<Option<?>> declared;

  Arguments(List<String> positionals, Map<String, List<String>> given, List<Option<?>> declared) {
    this.positionals = positionals;
    this.given = given;
    this.declared = declared;
  }

  List<String> positionals() {
    return positionals;
  }

  /** Whether a flag that takes no value is on. */
  boolean has(String flag) {
    return given.containsKey(flag) && !values(flag).getLast().equals("false");
  }

  List<String> values(String flag) {
    return given.getOrDefault(flag, List.of());
  }

  List<Path> paths(String flag) {
    List<Path> paths = new ArrayList<>();
    for (String value : values(flag)) {
      paths.add(Path.of(value));
    }
    return paths;
  }

  /** The last value of a flag, if it was given. */
  @Nullable Path path(String flag) {
    return given.containsKey(flag) ? paths(flag).getLast() : null;
  }

  /**
   * The declared options that were given; of a repeated one the last counts, unless it gives data.
   */
  Options options() {
    Options options = Options.none();
    for (Option<?> option : declared) {
      List<String> values = values("--".concat(option.name()));
      if (!values.isEmpty()) {
        options =
            options.with(
                option.name(),
                DataOptions.ALL.contains(option) ? String.join(",", values) : values.getLast());
      }
    }
    return options;
  }
}
