package org.alea.cmdstan.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Program;
import org.alea.cmdstan.Executable;
import org.alea.formats.Json;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.model.Sources;
import org.alea.host.plugins.Versions;
import org.alea.host.run.Session;
import org.alea.stan.tools.ProgramInfo;

/** Stands in for Stan's compiler: it checks and describes a program, and writes no C++. */
final class Stanc {
  /** Flags that only steer the C++, the layout or the warnings. */
  private static final Pattern WITHOUT_EFFECT =
      Pattern.compile(
          "-O.*|--(O.*|standalone-functions|warn-pedantic|warn-uninitialized|allow[-_]undefined|use-opencl"
              + "|filename-in-msg|canonicalize|max-line-length|color)|-f(no-)?soa");

  private static final Set<String> KNOWN =
      Set.of(
          "--name",
          "--o",
          "-o",
          "--output",
          "--include-paths",
          "--include_paths",
          "--info",
          "--auto-format",
          "--print-canonical",
          "--version",
          "--executable",
          "--threads");

  /** cmdstanr asks the makefile how to compile a function that is marked so, and hears why not. */
  private static final String NO_CPP =
      """
      #error "This CmdStan folder is Alea's, which makes no C++"
      // [[stan::function]]
      """;

  private final Map<String, String> flags = new HashMap<>();
  private final List<String> files = new ArrayList<>();
  private final List<Path> includePaths = new ArrayList<>();
  private final List<String> command;
  private final Session session;

  Stanc(List<String> words, List<String> command, Session session) {
    this.command = command;
    this.session = session;
    for (int i = 0; i < words.size(); i++) {
      String[] parts = words.get(i).split("=", 2);
      String flag = parts[0];
      boolean apart =
          parts.length == 1
              && flag.matches("-o|--(o|output|name|include.paths|max-line-length|canonicalize)")
              && i + 1 < words.size();
      String value = unquoted(apart ? words.get(++i) : parts.length > 1 ? parts[1] : "");
      if (!flag.startsWith("-")) {
        files.add(words.get(i));
      } else if (flag.matches("--include.paths")) {
        ModelOptions.words(value).forEach(path -> includePaths.add(Path.of(unquoted(path))));
      } else if (KNOWN.contains(flag)) {
        flags.put(flag.matches("-o|--output") ? "--o" : flag, value);
      } else if (!WITHOUT_EFFECT.matcher(flag).matches()) {
        throw new InputException(
            "stanc's flag " + flag + " is not supported, since Alea makes no C++");
      }
    }
  }

  /** cmdstanr quotes values for the shell, also where there is none. */
  private static String unquoted(String value) {
    return value.matches("'[^']*'") ? value.substring(1, value.length() - 1) : value;
  }

  String run() throws IOException {
    if (flags.containsKey("--version")) {
      return "stanc3 v2.39.0 (Alea " + Versions.product() + ")\n";
    }
    if (files.size() != 1) {
      throw new InputException("expected one Stan program, found " + files.size());
    }
    Path source = Path.of(files.getFirst());
    String executable = flags.get("--executable");
    if (executable != null) {
      Executable.write(
          Path.of(executable),
          new ModelRequest(source.toString(), List.of(), Data.empty(), includePaths),
          Options.none(),
          new Executable.Script(
              command, flags.getOrDefault("--name", ""), flags.containsKey("--threads")),
          session);
      return "";
    }
    Program program = Sources.check(source, includePaths, session.catalog());
    if (flags.containsKey("--info")) {
      return Json.indented(ProgramInfo.of(program)) + "\n";
    }
    program.warnings().forEach(session.console()::warning);
    boolean formats = flags.containsKey("--auto-format") || flags.containsKey("--print-canonical");
    String text = formats ? new String(Files.readAllBytes(source), StandardCharsets.UTF_8) : NO_CPP;
    String output = flags.get("--o");
    if (output != null) {
      Files.writeString(Path.of(output), text);
    }
    return formats && output == null ? text : "";
  }
}
