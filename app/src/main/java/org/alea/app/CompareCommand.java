package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.criticism.compare.Comparison;
import org.alea.formats.Json;

/** {@code alea compare}. */
final class CompareCommand implements Command {
  @Override
  public String name() {
    return "compare";
  }

  @Override
  public String description() {
    return "Rank fits by leave-one-out cross-validation (PSIS-LOO)";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1..*", "A folder of draws for each fit, Alea's or CmdStan's");
    flags.flag("--json", "Print JSON, with each observation's figures");
    flags.flag("--csv", "Print CSV");
    Comparison.OPTIONS.forEach(option -> flags.option(option, ""));
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    if (arguments.has("--json") && arguments.has("--csv")) {
      throw new InputException("give --json or --csv, not both");
    }
    List<Path> fits = arguments.positionals().stream().map(Path::of).toList();
    Comparison comparison =
        new Comparison(fits, arguments.options(), invocation.session().cancellation());
    if (arguments.has("--json")) {
      invocation.print(Json.indented(comparison.tree()) + "\n");
    } else {
      invocation.print(arguments.has("--csv") ? comparison.csv() : comparison.text());
    }
    comparison.warnings().forEach(invocation.console()::warning);
    return 0;
  }
}
