package org.alea.app;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command's grammar as picocli has it, which lays out the help and writes the completion. */
final class Usage {
  private static final int WIDTH = 100;

  private Usage() {}

  static CommandSpec of(Flags flags) {
    CommandSpec spec = CommandSpec.create().name("alea " + flags.command.name());
    Flags.Positional words = flags.positional;
    if (words != null) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .paramLabel(words.label())
              .index(words.arity().equals("1") ? "0" : "0..*")
              .arity(words.arity())
              .required(!words.arity().startsWith("0"))
              .type(words.arity().equals("1") ? String.class : String[].class)
              .description(words.help())
              .build());
    }
    for (Flags.Flag flag : flags.declared.values()) {
      // Picocli takes help for a format string.
      OptionSpec.Builder option =
          OptionSpec.builder(flag.name()).description(flag.help().replace("%", "%%"));
      Class<?> type = flag.repeatable() ? String[].class : String.class;
      spec.addOption(
          (flag.label().isEmpty()
                  ? option.type(boolean.class)
                  : option.paramLabel(flag.label()).type(type))
              .build());
    }
    return spec.addOption(
        OptionSpec.builder("-h", Flags.HELP).usageHelp(true).description("Show this").build());
  }

  static String help(Flags flags) {
    CommandSpec spec = of(flags);
    spec.usageMessage()
        .description(flags.command.description())
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(WIDTH);
    return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }
}
