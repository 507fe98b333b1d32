package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.host.model.Sources;
import org.alea.work.Failure;

/** {@code alea check}. */
final class CheckCommand implements Command {
  @Override
  public String name() {
    return "check";
  }

  @Override
  public String description() {
    return "Parse and type-check programs";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("FILE", "1..*", "The programs");
    ModelFlags.declareIncludePath(flags);
  }

  @Override
  public int run(Invocation invocation) {
    int status = 0;
    for (String file : invocation.arguments().positionals()) {
      invocation.session().cancellation().check();
      boolean ok = check(file, invocation);
      invocation.print((ok ? "ok " : "error ") + file + "\n");
      status = ok ? status : Failure.INPUT;
    }
    return status;
  }

  /** Whatever goes wrong with one file, the others are still checked. */
  private static boolean check(String file, Invocation invocation) {
    List<Path> includePaths = invocation.arguments().paths(ModelFlags.INCLUDE_PATH);
    try {
      Program program = Sources.check(Path.of(file), includePaths, invocation.session().catalog());
      program.warnings().forEach(invocation.console()::warning);
      return true;
    } catch (RuntimeException | StackOverflowError e) {
      invocation
          .console()
          .failure(Failure.of(e instanceof InputException ? e : Failure.within(file, e)));
      if (invocation.arguments().has("--debug")) {
        e.printStackTrace(invocation.streams().err());
      }
      return false;
    }
  }
}
