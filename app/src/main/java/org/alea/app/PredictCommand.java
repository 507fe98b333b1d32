package org.alea.app;

import java.nio.file.Path;
import org.alea.api.InputException;
import org.alea.api.Registry;
import org.alea.criticism.predict.PredictMethod;
import org.alea.host.run.FitRequest;
import org.alea.host.run.RunFolder;

/** {@code alea predict}. */
final class PredictCommand implements Command {
  private final PredictMethod method = new PredictMethod();

  @Override
  public String name() {
    return method.name();
  }

  @Override
  public String description() {
    return method.description();
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    flags.positional("DIR", "1", "The folder of a finished fit");
    flags.repeatable("--data", "FILE", "New data; what it leaves out is taken from the fit's");
    flags.value("--model", "MODEL", "A model with the same parameters; the fit's if not given");
    flags.value("--output", "DIR", "The folder to write; a new one if not given");
    flags.flag("--overwrite", "Replace a run that the folder holds");
    method.options().forEach(option -> flags.option(option, ""));
    ModelFlags.declareCompiler(flags, registry);
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    Path fit = Path.of(arguments.positionals().getFirst());
    Path output = arguments.path("--output");
    if (output != null && RunFolder.isSame(output, fit)) {
      throw new InputException(output + " holds the fit itself; choose another --output");
    }
    FitRequest request =
        new FitRequest(
            method,
            PredictMethod.request(
                fit,
                arguments.values("--model").isEmpty()
                    ? null
                    : arguments.values("--model").getLast(),
                arguments.paths("--data"),
                arguments.paths(ModelFlags.INCLUDE_PATH),
                invocation.console()),
            arguments.options(),
            output,
            arguments.has("--overwrite") ? RunFolder.Mode.OVERWRITE : RunFolder.Mode.NEW,
            fit,
            "");
    return FitCommand.fit(request, invocation);
  }
}
