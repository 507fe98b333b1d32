package org.alea.app;

import java.nio.file.Path;
import org.alea.api.Registry;
import org.alea.cmdstan.home.CmdStanHome;

/** {@code alea cmdstan-home}. */
final class CmdStanHomeCommand implements Command {
  @Override
  public String name() {
    return "cmdstan-home";
  }

  @Override
  public String description() {
    return "Make a folder that cmdstanr, brms and cmdstanpy take for CmdStan";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1", "The folder to make");
  }

  @Override
  public int run(Invocation invocation) {
    Path folder = Path.of(invocation.arguments().positionals().getFirst());
    CmdStanHome.write(folder, CmdStanCommand.words(invocation.arguments()));
    invocation.print(folder.toAbsolutePath().normalize() + "\n");
    return 0;
  }
}
