package org.alea.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.alea.api.Plugin;
import org.alea.formats.Json;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelOptions;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.plugins.PluginCatalog;
import org.alea.host.run.RunOptions;
import org.alea.work.Sha256;

/**
 * The hash of all that a stage's result depends on. Files count by content and not by path, so a
 * project can be moved, and the number of threads doesn't count.
 */
final class StageKey {
  private final List<Object> parts = new ArrayList<>();

  private final String version;

  private StageKey(String version) {
    this.version = version;
  }

  /** The key as a version of Alea gives it, so that a later one leaves a finished stage alone. */
  static String of(
      PlannedStage step, Map<String, StageFolder> earlier, PluginCatalog catalog, String version) {
    StageKey key = new StageKey(version);
    key.parts.add(version);
    key.addInputs(step.inputs(), catalog);
    if (step.work() instanceof PlannedStage.Fits fits) {
      key.parts.add(fits.method().name());
      key.addFiles(fits.model().isProvided() ? List.of() : List.of(Path.of(fits.model().model())));
      key.addFiles(fits.includes());
      key.addFiles(fits.model().dataFiles());
    } else if (step.work() instanceof PlannedStage.Runs runs) {
      key.addFiles(runs.data());
      key.parts.add(runs.files().keySet());
      key.addFiles(runs.files().values());
    }
    for (String name : step.dependencies()) {
      key.parts.add(List.of(name, StageRun.folderOf(name, earlier).identity()));
    }
    return Sha256.of(Json.line(key.parts));
  }

  private void addInputs(PlannedStage.Inputs inputs, PluginCatalog catalog) {
    Map<String, String> options = new TreeMap<>(inputs.options().given());
    options.remove(ModelOptions.THREADS.name());
    options.forEach(
        (name, value) -> {
          List<Path> files = RunOptions.filesRead(name, value);
          parts.add(files.isEmpty() ? List.of(name, value) : name);
          addFiles(files);
        });
    parts.add(inputs.valuesText());
    parts.add(inputs.taken().stream().map(UpstreamData::keyText).toList());
    for (Plugin plugin : inputs.plugins()) {
      addPlugin(catalog.origin(plugin));
      String stamp = plugin.inputStamp(inputs.options());
      if (!stamp.isEmpty()) {
        parts.add(stamp);
      }
    }
  }

  /** A JAR counts by content too, as it is often rebuilt under the same version. */
  private void addPlugin(InstalledPlugin installed) {
    String own = installed.isBuiltIn() ? version : installed.version();
    parts.add(List.of(installed.plugin().kind(), installed.plugin().name(), own));
    parts.add(installed.sha256());
  }

  private void addFiles(Iterable<Path> files) {
    List<String> hashes = new ArrayList<>();
    files.forEach(file -> hashes.add(Fingerprint.of("input", file).sha256()));
    parts.add(hashes);
  }
}
