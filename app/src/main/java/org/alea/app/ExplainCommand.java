package org.alea.app;

import org.alea.api.Model;
import org.alea.api.Registry;
import org.alea.formats.Json;
import org.alea.host.model.Explanations;
import org.alea.host.model.ModelOptions;

/** {@code alea explain}. */
final class ExplainCommand implements Command {
  @Override
  public String name() {
    return "explain";
  }

  @Override
  public String description() {
    return "Say what the compiler did with each statement, and why";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    ModelFlags.declareModel(flags);
    flags.flag("--json", "Print JSON");
    ModelFlags.declareCompiler(flags, registry);
  }

  @Override
  public int run(Invocation invocation) {
    Model model =
        ModelFlags.load(invocation, ModelOptions.seeded(invocation.arguments().options()));
    invocation.print(
        invocation.arguments().has("--json")
            ? Json.indented(Explanations.tree(model)) + "\n"
            : Explanations.text(model));
    return 0;
  }
}
