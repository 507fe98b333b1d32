package org.alea.app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Registry;
import org.alea.work.Spelling;
import org.jspecify.annotations.Nullable;

/** One command's grammar, to which plugins bring flags of their own. */
final class Flags {
  static final String PLUGINS = "--plugins";
  static final String HELP = "--help";

  /**
   * One flag.
   *
   * @param label what stands for its value in the help; empty if it takes none
   */
  record Flag(String name, String label, boolean repeatable, String help) {}

  /**
   * The arguments that belong to no flag.
   *
   * @param arity how many there may be: 1, 1..* or 0..2
   */
  record Positional(String label, String arity, String help) {}

  final Command command;
  final Map<String, Flag> declared = new LinkedHashMap<>();
  @Nullable Positional positional;
  private final List<String> args;
  private final List<Option<?>> options = new ArrayList<>();

  Flags(Command command, List<String> args) {
    this.command = command;
    this.args = args;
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

  void positional(String label, String arity, String help) {
    positional = new Positional(label, arity, help);
  }

  void flag(String name, String help) {
    value(name, "", help);
  }

  void value(String name, String label, String help) {
    declared.put(name, new Flag(name, label, false, help));
  }

  void repeatable(String name, String label, String help) {
    declared.put(name, new Flag(name, label, true, help + "; repeatable"));
  }

  /** Declares an option of the host's or a plugin's, unless its name is taken. */
  void option(Option<?> option, String owner) {
    String name = "--".concat(option.name());
    if (declared.containsKey(name) || List.of(PLUGINS, HELP, "--quiet", "--debug").contains(name)) {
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

  /** Declares the command's own flags, and those that every command takes. */
  Flags declare(Registry registry) {
    command.declare(this, registry);
    repeatable(PLUGINS, "DIR", "A folder of plugin JARs, which run as trusted code");
    flag("--quiet", "Show only warnings and errors");
    flag("--debug", "Show the stack trace of an error");
    return this;
  }

  /** Picocli's parser would add a sixth to the time of a small fit: no class cache can hold it. */
  Arguments parse() {
    Map<String, List<String>> given = new HashMap<>();
    List<String> others = new ArrayList<>();
    for (Iterator<String> words = args.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals("--")) {
        words.forEachRemaining(others::add);
      } else if (word.length() < 2 || !word.startsWith("-")) {
        others.add(word);
      } else {
        String[] parts = word.split("=", 2);
        given.computeIfAbsent(parts[0], _ -> new ArrayList<>()).add(value(parts, words));
      }
    }
    String arity = positional == null ? "0" : positional.arity;
    int most = arity.endsWith("*") ? others.size() : arity.charAt(arity.length() - 1) - '0';
    if (others.size() > most) {
      throw new InputException("'" + others.get(most) + "' is one argument too many" + seeHelp());
    } else if (positional != null && others.size() < arity.charAt(0) - '0') {
      throw new InputException("'" + command.name() + "' needs " + positional.label + seeHelp());
    }

    return new Arguments(others, given, options);
  }

  private String value(String[] parts, Iterator<String> rest) {
    String name = parts[0];
    if (!declared.containsKey(name)) {
      String hint = Spelling.suggestion(name, declared.keySet());
      throw new InputException(
          "'" + command.name() + "' has no flag " + name + (hint.isEmpty() ? seeHelp() : hint));
    } else if (isSwitch(name)) {
      String value = parts.length > 1 ? parts[1].toLowerCase(Locale.ROOT) : "true";
      if (!List.of("true", "false").contains(value)) {
        throw new InputException(
            name + " takes no value but true or false, found '" + parts[1] + "'");
      }
      return value;
    }
    String value = parts.length > 1 ? parts[1] : rest.hasNext() ? rest.next() : null;
    if (value == null || (parts.length == 1 && declared.containsKey(value.split("=", 2)[0]))) {
      throw new InputException(name + " needs a value" + seeHelp());
    }
    return value;
  }

  private boolean isSwitch(String name) {
    return Objects.requireNonNull(declared.get(name)).label.isEmpty();
  }

  private String seeHelp() {
    return "; see 'alea " + command.name() + " --help'";
  }

  boolean asksForHelp() {
    return args.contains(HELP) || args.contains("-h");
  }
}
