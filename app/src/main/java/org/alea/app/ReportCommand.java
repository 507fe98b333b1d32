package org.alea.app;

import java.nio.file.Path;
import org.alea.api.Registry;
import org.alea.criticism.report.Report;

/** {@code alea report}. */
final class ReportCommand implements Command {
  @Override
  public String name() {
    return "report";
  }

  @Override
  public String description() {
    return "Write a fit's verdict, summary and plots as one HTML file";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1", "A run folder, or a folder of CmdStan's CSV files");
    Report.OPTIONS.forEach(option -> flags.option(option, ""));
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    Path folder = Path.of(arguments.positionals().getFirst());
    Path file = Report.write(folder, arguments.options(), invocation.session());
    invocation.print(file + "\n");
    return 0;
  }
}
