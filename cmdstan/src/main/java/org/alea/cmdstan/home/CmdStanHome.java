package org.alea.cmdstan.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.cmdstan.ClientWording;
import org.alea.cmdstan.Executable;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredSummary;
import org.alea.work.Failure;

/** Writes the folder, and runs the tools whose scripts it holds. */
public final class CmdStanHome {
  /** The flag by which a tool's script names it to {@code alea cmdstan}. */
  public static final String TOOL = "--tool";

  private static final String MARK = "# Written by 'alea cmdstan-home', format 1.";
  private static final String MAKEFILE =
      MARK
          + """

          CMDSTAN_VERSION := 2.39.0

          -include make/local

          quoted = '$(subst ','\\'',$(1))'
          no_cpp = $(error $(1) needs C++, and this CmdStan folder is Alea's, which makes none)

          .SUFFIXES:
          .PHONY: help build clean clean-all always print-STANCFLAGS

          help build clean clean-all:
          \t@echo "This folder is Alea's. It has nothing to build but models: make /path/of/model"

          print-STANCFLAGS:
          \t@echo STANCFLAGS = $(STANCFLAGS)

          print-%:
          \t$(call no_cpp,Calling a model's functions or methods from R)

          %: %.stan always
          \t$(if $(USER_HEADER)$(user_header),$(call no_cpp,A user header))
          \t@bin/stanc $(STANCFLAGS) $(if $(STAN_THREADS),--threads) \\
          \t  --executable=$(call quoted,$@) $(call quoted,$<)
          """;

  private CmdStanHome() {}

  /**
   * Makes the folder, or brings one up to date that this made.
   *
   * @param command the words that start {@code alea cmdstan}
   */
  public static void write(Path folder, List<String> command) {
    Path makefile = folder.resolve("makefile");
    try {
      boolean own =
          Files.exists(makefile)
              && Files.readString(makefile, StandardCharsets.ISO_8859_1)
                  .startsWith("# Written by 'alea cmdstan-home'");
      if (!own
          && Stream.of("makefile", "Makefile", "bin/stanc", "bin/stansummary", "bin/diagnose")
              .map(folder::resolve)
              .anyMatch(Files::exists)) {
        throw new InputException(
            folder + " holds another makefile, or CmdStan itself; name a new folder");
      }
      Files.createDirectories(folder.resolve("make"));
      Files.writeString(makefile, MAKEFILE);
      for (String tool : List.of("stanc", "stansummary", "diagnose")) {
        List<String> words = Stream.concat(command.stream(), Stream.of(TOOL + "=" + tool)).toList();
        Executable.writeProgram(
            folder.resolve("bin").resolve(tool),
            "#!/bin/sh\n"
                + MARK
                + "\n"
                + Executable.starting(words, "run 'alea cmdstan-home'")
                + " -- \"$@\"\n");
      }
    } catch (IOException e) {
      throw Failure.unwritable(folder, e);
    }
  }

  /** Runs a tool with CmdStan's words, and gives what it prints. */
  public static String run(String tool, List<String> words, List<String> command, Session session) {
    try {
      return switch (tool) {
        case "stanc" -> new Stanc(words, command, session).run();
        case "stansummary" -> new StanSummary(words, session).run();
        case "diagnose" -> diagnose(words, session);
        default -> throw new InputException("CmdStan has no tool '" + tool + "'");
      };
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
  }

  private static String diagnose(List<String> words, Session session) {
    if (words.isEmpty()) {
      throw new InputException("expected the CSV file of each chain");
    }
    StoredSummary stored =
        StoredSummary.of(
            words.stream().map(Path::of).toList(),
            ModelOptions.THREADS.defaultValue(),
            session.cancellation());
    StringBuilder text = new StringBuilder();
    stored.warnings().forEach(warning -> text.append(ClientWording.of(warning)).append("\n\n"));
    return text
        + (text.isEmpty()
            ? "Processing complete, no problems detected.\n"
            : "Processing complete.\n");
  }
}
