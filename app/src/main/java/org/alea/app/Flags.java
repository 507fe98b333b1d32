package org.alea.app;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Registry;
import org.alea.work.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * One command's grammar. It is built through picocli's programmatic interface, since plugins bring
 * flags of their own and reading annotations would slow every start.
 */
final class Flags {
  static final String PLUGINS = "--plugins";
  private static final String HELP = "--help";
  private static final int HELP_WIDTH = 100;

  static {
    // Every value is taken as text, so the converters that picocli would look up are never used.
    System.setProperty("picocli.converters.excludes", ".*");
  }

  private final Command command;
  private final List<String> args;
  private final CommandSpec spec = CommandSpec.create();
  private final List<Option<?>> options = new ArrayList<>();
  private final CommandLine parser;

  Flags(Command command, List<String> args) {
    this.command = command;
    this.args = args;
    spec.name("alea " + command.name());
    spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
    parser = new CommandLine(spec);
  }

  /** The values of a flag that decides which others exist, and so is read before the parse. */
  static List<String> peek(List<String> args, String flag) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < args.size() && !args.get(i).equals("--"); i++) {
      if (args.get(i).equals(flag) && i + 1 < args.size()) {
        values.add(args.get(i + 1));
      } else if (args.get(i).startsWith(flag.concat("="))) {
        values.add(args.get(i).substring(flag.length() + 1));
      }
    }
    return values;
  }

  List<String> peek(String flag) {
    return peek(args, flag);
  }

  /** Declares the positional arguments; {@code arity} is as picocli writes it: 1, 1..* or 0..2. */
  void positional(String label, String arity, String help) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel(label)
            .index(arity.equals("1") ? "0" : "0..*")
            .arity(arity)
            .required(!arity.startsWith("0"))
            .type(arity.equals("1") ? String.class : String[].class)
            .description(help)
            .build());
  }

  void flag(String name, String help) {
    spec.addOption(OptionSpec.builder(name).type(boolean.class).description(literal(help)).build());
  }

  void value(String name, String label, String help) {
    add(name, label, String.class, help);
  }

  void repeatable(String name, String label, String help) {
    add(name, label, String[].class, help + "; repeatable");
  }

  private void add(String name, String label, Class<?> type, String help) {
    spec.addOption(
        OptionSpec.builder(name).paramLabel(label).type(type).description(literal(help)).build());
  }

  /** Declares an option of the host's or a plugin's, unless its name is taken. */
  void option(Option<?> option, String owner) {
    String name = "--".concat(option.name());
    if (spec.optionsMap().containsKey(name)
        || List.of(PLUGINS, HELP, "--quiet", "--debug").contains(name)) {
      return;
    }
    options.add(option);
    String help = owner.isEmpty() ? option.help() : owner + ": " + option.help();
    if (option.type() == Boolean.class) {
      flag(name, help);
    } else {
      String label =
          option.type() == Integer.class ? "N" : option.type() == Double.class ? "X" : "TEXT";
      value(name, label, asksForHelp() ? help + values(option) : help);
    }
  }

  private static String values(Option<?> option) {
    List<String> facts = new ArrayList<>();
    if (option.expected().startsWith("one of")) {
      facts.add(option.expected());
    }
    if (!option.defaultValue().toString().isEmpty()) {
      facts.add("default " + option.defaultValue());
    }
    return facts.isEmpty() ? "" : " (" + String.join("; ", facts) + ")";
  }

  /** Picocli takes help for a format string. */
  private static String literal(String help) {
    return help.replace("%", "%%");
  }

  /** Declares the command's own flags, and those that every command takes. */
  Flags declare(Registry registry) {
    command.declare(this, registry);
    repeatable(PLUGINS, "DIR", "A folder of plugin JARs, which run as trusted code");
    flag("--quiet", "Show only warnings and errors");
    flag("--debug", "Show the stack trace of an error");
    spec.addOption(OptionSpec.builder("-h", HELP).usageHelp(true).description("Show this").build());
    return this;
  }

  CommandSpec spec() {
    return spec;
  }

  Arguments parse() {
    try {
      return new Arguments(parser.parseArgs(args.toArray(new String[0])), options);
    } catch (CommandLine.UnmatchedArgumentException e) {
      throw new InputException(unmatched(e), e);
    } catch (CommandLine.ParameterException e) {
      throw new InputException(e.getMessage() + seeHelp(), e);
    }
  }

  private String unmatched(CommandLine.UnmatchedArgumentException e) {
    String word = e.getUnmatched().getFirst();
    if (!e.isUnknownOption()) {
      return "'" + word + "' is one argument too many" + seeHelp();
    }
    String flag = word.split("=", 2)[0];
    String hint = Spelling.suggestion(flag, spec.optionsMap().keySet());
    return "'" + command.name() + "' has no flag " + flag + (hint.isEmpty() ? seeHelp() : hint);
  }

  private String seeHelp() {
    return "; see 'alea " + command.name() + " --help'";
  }

  boolean asksForHelp() {
    return args.contains(HELP) || args.contains("-h");
  }

  String help() {
    spec.usageMessage()
        .description(command.description())
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(HELP_WIDTH);
    return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
  }
}
