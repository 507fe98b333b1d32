package org.alea.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.cmdstan.Executable;
import org.alea.host.model.ModelRequest;

/** {@code alea compile}. */
final class CompileCommand implements Command {
  @Override
  public String name() {
    return "compile";
  }

  @Override
  public String description() {
    return "Write a program that takes CmdStan's arguments, as cmdstanpy needs";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    ModelFlags.declareModel(flags);
    flags.value("--output", "EXE", "The program to write; named after the model if not given");
    flags.flag("--overwrite", "Replace a file that 'compile' did not write");
    ModelFlags.declareCompiler(flags, registry);
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    ModelRequest model = ModelFlags.request(arguments);
    Path file = Objects.requireNonNullElse(arguments.path("--output"), Path.of(model.name()));
    Executable.checkReplaceable(file, arguments.has("--overwrite"));
    String launcher = System.getProperty("alea.launcher");
    if (launcher == null) {
      throw new InputException(
          "'compile' needs to know how Alea starts: run it by the script 'alea'");
    }
    List<String> command = new ArrayList<>(List.of(launcher, "cmdstan"));
    for (Path folder : arguments.paths(Flags.PLUGINS)) {
      command.add(Flags.PLUGINS + "=" + folder.toAbsolutePath());
    }
    Executable.write(file, model, arguments.options(), command, invocation.session());
    invocation.print(file + "\n");
    return 0;
  }
}
