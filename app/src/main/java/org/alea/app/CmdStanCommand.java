package org.alea.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.cmdstan.CmdStanRun;
import org.alea.cmdstan.home.CmdStanHome;

/**
 * {@code alea cmdstan}, which is what a compiled program and the tools of a CmdStan folder call.
 */
final class CmdStanCommand implements Command {
  @Override
  public String name() {
    return "cmdstan";
  }

  @Override
  public String description() {
    return "Run a program that 'compile' wrote; it calls this itself";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("EXE WORD", "0..*", "The program, and CmdStan's arguments");
    flags.value(CmdStanHome.TOOL, "NAME", "One of CmdStan's tools, in place of a program");
  }

  @Override
  public int run(Invocation invocation) {
    List<String> words = invocation.arguments().positionals();
    List<String> tool = invocation.arguments().values(CmdStanHome.TOOL);
    if (!tool.isEmpty()) {
      invocation.print(
          CmdStanHome.run(
              tool.getLast(), words, words(invocation.arguments()), invocation.session()));
      return 0;
    }
    if (words.isEmpty()) {
      throw new InputException("expected a program that 'compile' wrote");
    }
    return CmdStanRun.run(
        Path.of(words.getFirst()),
        words.subList(1, words.size()),
        invocation.session(),
        invocation.streams().out()::println,
        invocation.streams().err()::println);
  }

  /** The words that start this command, with the same plugins. */
  static List<String> words(Arguments arguments) {
    String launcher = System.getProperty("alea.launcher");
    if (launcher == null) {
      throw new InputException(
          "this command needs to know how Alea starts: run it by the script 'alea'");
    }
    List<String> command = new ArrayList<>(List.of(launcher, "cmdstan"));
    for (Path folder : arguments.paths(Flags.PLUGINS)) {
      command.add(Flags.PLUGINS + "=" + folder.toAbsolutePath());
    }
    return command;
  }
}
