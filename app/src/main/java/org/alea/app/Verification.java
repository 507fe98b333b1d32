package org.alea.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.binding.DataFiles;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.run.Installation;
import org.alea.host.run.Session;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.Contracts;
import org.alea.work.Failure;

/** {@code alea plugins verify JAR}: a line for each clause of each plugin's contract. */
final class Verification {
  private final Invocation invocation;
  private int passed;
  private int failed;
  private int skipped;

  Verification(Invocation invocation) {
    this.invocation = invocation;
  }

  int run() {
    Path jar = jar();
    List<Path> places = new ArrayList<>(List.of(jar));
    places.addAll(invocation.arguments().paths(Flags.PLUGINS));
    List<String> problems = new CopyOnWriteArrayList<>();
    try (Installation installation = Installation.open(places, 0, problems::add);
        Session session =
            installation.begin(invocation.console(), invocation.session().cancellation())) {
      List<Plugin> plugins =
          session.catalog().installed(Plugin.class).stream()
              .filter(installed -> installed.origin().equals(jar.toString()))
              .map(InstalledPlugin::plugin)
              .toList();
      problems.removeIf(problem -> !problem.startsWith(jar + ":"));
      if (!problems.isEmpty() || plugins.isEmpty()) {
        throw new InputException(
            problems.isEmpty() ? jar + ": it provides no plugin" : String.join("\n", problems));
      }
      Data data =
          DataFiles.read(invocation.arguments().paths("--data"), session.catalog(), Options.none());
      for (Plugin plugin : plugins) {
        invocation.print(plugin.kind() + " " + plugin.name() + "\n");
        Contracts.of(plugin, session.catalog(), data).forEach(this::report);
      }
    }
    invocation.print("%d passed, %d failed, %d skipped\n".formatted(passed, failed, skipped));
    return failed == 0 ? 0 : Failure.INPUT;
  }

  private Path jar() {
    List<String> words = invocation.arguments().positionals();
    if (words.size() != 2 || !words.getFirst().equals("verify")) {
      throw new InputException(
          "expected 'plugins verify JAR', found 'plugins " + String.join(" ", words) + "'");
    }
    Path jar = Path.of(words.get(1));
    if (!Files.isRegularFile(jar)) {
      throw new InputException(jar + ": no such JAR file");
    }
    return jar;
  }

  private void report(Check check) {
    invocation.session().cancellation().check();
    try {
      check.body().run();
      passed++;
      invocation.print("  ok      " + check.name() + "\n");
    } catch (Check.NotApplicable reason) {
      skipped++;
      invocation.print("  skipped " + check.name() + ": " + reason.getMessage() + "\n");
    } catch (Exception | AssertionError | LinkageError | StackOverflowError failure) {
      failed++;
      Object cause = failure instanceof AssertionError ? failure.getMessage() : failure;
      invocation.print("  FAILED  " + check.name() + ": " + cause + "\n");
      if (invocation.arguments().has("--debug")) {
        failure.printStackTrace(invocation.streams().err());
      }
    }
  }
}
