package org.alea.app;

import java.util.Map;
import java.util.TreeMap;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.formats.Json;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;

/** The command of any method of fitting, such as {@code sample}. */
final class FitCommand implements Command {
  private final Method method;

  FitCommand(Method method) {
    this.method = method;
  }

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
    ModelFlags.declareModel(flags);
    flags.value("--output", "DIR", "The run folder; a new one named after the model if not given");
    flags.flag("--overwrite", "Replace a run that the folder holds");
    flags.flag("--json", "Print the verdict, its figures and the warnings as JSON");
    for (Option<?> option : method.options()) {
      flags.option(option, "");
    }
    ModelFlags.declareCompiler(flags, registry);
    // Where two plugins have an option of one name, the flag is the chosen algorithm's.
    for (String algorithm : flags.peek("--" + Method.ALGORITHM).reversed()) {
      ModelFlags.declareOptions(
          flags,
          method.chosen(registry, Options.none().with(Method.ALGORITHM, algorithm)).stream()
              .limit(1)
              .toList());
    }
    ModelFlags.declareOptions(flags, method.candidates(registry));
  }

  @Override
  public int run(Invocation invocation) {
    Arguments arguments = invocation.arguments();
    FitRequest request =
        new FitRequest(
            method,
            ModelFlags.request(arguments),
            arguments.options(),
            arguments.path("--output"),
            arguments.has("--overwrite") ? RunFolder.Mode.OVERWRITE : RunFolder.Mode.NEW,
            null,
            "");
    return fit(request, invocation);
  }

  static int fit(FitRequest request, Invocation invocation) {
    Fitting.Result result = Fitting.run(request, invocation.session());
    Outcome outcome = result.outcome();
    String verdict = outcome.reliable() ? "reliable" : "unreliable";
    Map<String, Object> tree =
        new TreeMap<>(
            Map.of(
                "format",
                1,
                "verdict",
                verdict,
                "output",
                result.folder(),
                "diagnostics",
                outcome.diagnostics(),
                "warnings",
                outcome.warnings()));
    invocation.print(
        invocation.arguments().has("--json")
            ? Json.indented(tree) + "\n"
            : outcome.text() + "\nVerdict: " + verdict + "\nOutput: " + result.folder() + "\n");
    for (String warning : outcome.warnings()) {
      invocation.console().warning(warning);
    }
    return 0;
  }
}
