package org.alea.app;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.host.model.ModelOptions;
import org.alea.pipeline.PipelineRequest;
import org.alea.pipeline.PipelineRun;

/** {@code alea run}. */
final class RunCommand implements Command {
  @Override
  public String name() {
    return "run";
  }

  @Override
  public String description() {
    return "Run the stages of a pipeline that are not up to date";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("PIPELINE", "1", "A YAML file of stages");
    flags.value("--output", "DIR", "Where each stage gets a folder; a new one if not given");
    flags.repeatable("--set", "KEY=VALUE", "Set a variable, a key of every stage, or STAGE.KEY");
    flags.flag("--overwrite", "Run every stage again");
    flags.flag("--check", "Check the pipeline, and run nothing");
    flags.option(ModelOptions.SEED, "");
    flags.option(ModelOptions.THREADS, "");
  }

  /** Neighbouring stages often fit one model. */
  @Override
  public int warmModels() {
    return 1;
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    Map<String, String> overrides = new LinkedHashMap<>(arguments.options().given());
    for (String setting : arguments.values("--set")) {
      int equals = setting.indexOf('=');
      if (equals < 1) {
        throw new InputException("--set: expected KEY=VALUE, found '" + setting + "'");
      }
      overrides.put(setting.substring(0, equals), setting.substring(equals + 1));
    }
    PipelineRequest request =
        new PipelineRequest(
            Path.of(arguments.positionals().getFirst()),
            overrides,
            Path.of(""),
            arguments.path("--output"),
            arguments.has("--overwrite"));
    if (arguments.has("--check")) {
      List<String> stages = PipelineRun.check(request, invocation.session());
      invocation.print("ok " + request.file() + ": " + String.join(", ", stages) + "\n");
    } else {
      PipelineRun.run(request, invocation.session(), invocation::print);
    }
    return 0;
  }
}
