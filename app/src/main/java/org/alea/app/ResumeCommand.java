package org.alea.app;

import java.nio.file.Path;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.host.methods.Resumption;
import org.alea.host.model.ModelOptions;
import org.alea.pipeline.PipelineRun;

/** {@code alea resume}. */
final class ResumeCommand implements Command {
  @Override
  public String name() {
    return "resume";
  }

  @Override
  public String description() {
    return "Go on with a stopped run, or extend a finished one";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1", "The folder of a run or of a pipeline");
    flags.option(Option.text("draws", "", "Extend each chain to this many draws in all"), "");
    flags.option(Option.text("until-ess", "", "Extend until each parameter has this ESS"), "");
    flags.option(Option.text("max-draws", "", "Where --until-ess gives up, for each chain"), "");
    flags.option(ModelOptions.THREADS, "");
  }

  @Override
  public int run(Invocation invocation) {
    Path folder = Path.of(invocation.arguments().positionals().getFirst());
    Options changes = invocation.arguments().options();
    if (PipelineRun.isIn(folder)) {
      PipelineRun.resume(folder, changes, invocation.session(), invocation::print);
      return 0;
    }
    return FitCommand.fit(Resumption.of(folder, changes, invocation.session()), invocation);
  }
}
