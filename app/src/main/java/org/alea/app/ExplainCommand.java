package org.alea.app;

import org.alea.api.Explanation;
import org.alea.api.InputException;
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
    flags.value("--ir", "PASS", "Print the IR after a pass, or after factors, classify or expand");
    ModelFlags.declareCompiler(flags, registry);
  }

  @Override
  public int run(Invocation invocation) {
    Model model =
        ModelFlags.load(invocation, ModelOptions.seeded(invocation.arguments().options()));
    if (invocation.arguments().has("--ir")) {
      invocation.print(
          model
              .capability(Explanation.class)
              .orElseThrow(() -> new InputException("a hand-written model has no IR"))
              .intermediateForm(invocation.arguments().values("--ir").getLast()));
      return 0;
    }
    invocation.print(
        invocation.arguments().has("--json")
            ? Json.indented(Explanations.fullTree(model)) + "\n"
            : Explanations.text(model));
    return 0;
  }
}
