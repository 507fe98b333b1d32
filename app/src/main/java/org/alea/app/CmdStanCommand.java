package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Registry;
import org.alea.cmdstan.CmdStanRun;

/** {@code alea cmdstan}, which is what a compiled program calls. */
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
    flags.positional("EXE WORD", "1..*", "The program, and CmdStan's arguments");
  }

  @Override
  public int run(Invocation invocation) {
    List<String> words = invocation.arguments().positionals();
    return CmdStanRun.run(
        Path.of(words.getFirst()),
        words.subList(1, words.size()),
        invocation.session(),
        line ->
            (line.startsWith("Error") ? invocation.streams().err() : invocation.streams().out())
                .println(line));
  }
}
