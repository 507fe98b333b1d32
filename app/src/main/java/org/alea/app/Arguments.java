package org.alea.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.binding.DataOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** What the user typed, by the flags that the command declared. */
final class Arguments {
  private final ParseResult parsed;
  private final List<Option<?>> declared;

  Arguments(ParseResult parsed, List<Option<?>> declared) {
    this.parsed = parsed;
    this.declared = declared;
  }

  List<String> positionals() {
    return parsed.matchedPositionals().isEmpty()
        ? List.of()
        : parsed.matchedPositionals().getFirst().stringValues();
  }

  boolean has(String flag) {
    OptionSpec option = parsed.matchedOption(flag);
    return option != null && !Boolean.FALSE.equals(option.getValue());
  }

  List<String> values(String flag) {
    OptionSpec option = parsed.matchedOption(flag);
    return option == null ? List.of() : option.stringValues();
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
    return has(flag) ? paths(flag).getLast() : null;
  }

  /**
   * The declared options that were given; of a repeated one the last counts, unless it gives data.
   */
  Options options() {
    Options options = Options.none();
    for (Option<?> option : declared) {
      OptionSpec given = parsed.matchedOption("--".concat(option.name()));
      if (given != null) {
        Object value =
            DataOptions.ALL.contains(option)
                ? String.join(",", given.stringValues())
                : given.getValue();
        options = options.with(option.name(), value);
      }
    }
    return options;
  }
}
