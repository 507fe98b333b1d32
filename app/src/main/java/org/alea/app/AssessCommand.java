package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Registry;
import org.alea.criticism.assessment.Assessment;
import org.alea.criticism.assessment.Assessor;
import org.alea.formats.Json;
import org.alea.host.model.ModelOptions;

/** The command of anything that judges finished fits, such as {@code compare}. */
final class AssessCommand implements Command {
  private final Assessor assessor;

  AssessCommand(Assessor assessor) {
    this.assessor = assessor;
  }

  @Override
  public String name() {
    return assessor.name();
  }

  @Override
  public String description() {
    return assessor.description();
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1..*", "The folder of each fit");
    flags.flag("--json", "Print JSON");
    flags.flag("--csv", "Print CSV");
    assessor.options().forEach(option -> flags.option(option, ""));
    flags.option(ModelOptions.THREADS, "");
    flags.option(
        Option.text(
            ModelOptions.SEED.name(), "", "Seed of any random numbers; the fit's if not given"),
        "");
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    if (arguments.has("--json") && arguments.has("--csv")) {
      throw new InputException("give --json or --csv, not both");
    }
    List<Path> fits = arguments.positionals().stream().map(Path::of).toList();
    Assessment found = assessor.assess(fits, arguments.options(), invocation.session());
    invocation.print(
        arguments.has("--json")
            ? Json.indented(found.tree()) + "\n"
            : arguments.has("--csv") ? found.csv() : found.text());
    found.warnings().forEach(invocation.console()::warning);
    return 0;
  }
}
