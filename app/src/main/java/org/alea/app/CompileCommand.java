package org.alea.app;

import java.nio.file.Path;
import java.util.Objects;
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
    Executable.Script script = new Executable.Script(CmdStanCommand.words(arguments), "", false);
    Executable.write(file, model, arguments.options(), script, invocation.session());
    invocation.print(file + "\n");
    return 0;
  }
}
