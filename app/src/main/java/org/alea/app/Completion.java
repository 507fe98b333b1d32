package org.alea.app;

import java.util.List;
import org.alea.api.Registry;
import org.alea.host.plugins.PluginCatalog;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The script that completes commands and flags in Bash and Zsh, which the package carries. */
public final class Completion {
  private Completion() {}

  /** Prints the script for the plugins on the module path. */
  public static void main(String[] args) {
    System.out.print(script(PluginCatalog.discover(System.err::println)));
  }

  static String script(Registry registry) {
    CommandSpec alea = CommandSpec.create().name("alea").mixinStandardHelpOptions(true);
    for (Command command : Commands.all()) {
      alea.addSubcommand(command.name(), Usage.of(new Flags(command, List.of()).declare(registry)));
    }
    return AutoComplete.bash("alea", new CommandLine(alea));
  }
}
