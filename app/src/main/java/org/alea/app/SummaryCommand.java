package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Diagnostic;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.formats.Json;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredSummary;
import org.alea.host.summary.SummaryListing;
import org.alea.host.summary.UnkeptMoments;

/** {@code alea summary}. */
final class SummaryCommand implements Command {
  @Override
  public String name() {
    return "summary";
  }

  @Override
  public String description() {
    return "Summarize and diagnose draws, Alea's or CmdStan's";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR|CSV", "1..*", "A run folder, or a CSV file for each chain");
    flags.flag("--json", "Print JSON");
    flags.flag("--csv", "Print CSV");
    flags.flag("--unkept", "Print, as CSV, the means and sds that a variational --keep left out");
    SummaryListing.OPTIONS.forEach(option -> flags.option(option, ""));
    ModelFlags.declareOptions(flags, registry.all(Diagnostic.class));
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    if (arguments.has("--json") && arguments.has("--csv")) {
      throw new InputException("give --json or --csv, not both");
    }
    List<Path> paths = arguments.positionals().stream().map(Path::of).toList();
    if (arguments.has("--unkept")) {
      if (paths.size() > 1 || arguments.has("--json")) {
        throw new InputException("--unkept takes one run folder, and prints CSV");
      }
      invocation.print(UnkeptMoments.csv(paths.getFirst()));
      return 0;
    }
    int threads = arguments.options().get(ModelOptions.THREADS);
    Session session = invocation.session();
    SummaryListing stored =
        StoredSummary.with(
            paths,
            threads,
            session.cancellation(),
            read ->
                new SummaryListing(
                    read.diagnosed(session.catalog(), arguments.options()),
                    paths.getFirst(),
                    arguments.options()));
    if (arguments.has("--json")) {
      invocation.print(Json.indented(stored.tree()) + "\n");
    } else {
      invocation.print(arguments.has("--csv") ? stored.csv() : stored.text());
    }
    stored.warnings().forEach(invocation.console()::warning);
    return 0;
  }
}
