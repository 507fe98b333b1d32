package org.alea.pipeline;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.plugins.Versions;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Manifest;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.Document;

/**
 * Brings one stage's folder up to date.
 *
 * @param step the stage
 * @param folder its folder
 * @param earlier the folders of the stages that have a result
 * @param session the plugins and the console
 */
record StageRun(
    PlannedStage step, StageFolder folder, Map<String, StageFolder> earlier, Session session) {
  static StageFolder folderOf(String name, Map<String, StageFolder> earlier) {
    return Objects.requireNonNull(earlier.get(name));
  }

  /**
   * Runs the stage, resumes it, or leaves it.
   *
   * @param overwrite whether to run it whatever the folder holds
   * @param ours whether files without a manifest can only be this pipeline's
   * @return the table of its result, which may be empty; nothing if it was up to date
   */
  Optional<String> run(boolean overwrite, boolean ours) {
    String key = StageKey.of(step, earlier, session.catalog(), Versions.product());
    Optional<Document> manifest = overwrite ? Optional.empty() : folder.manifest();
    if (manifest.isPresent() && wasExtended(manifest.get())) {
      Path kept = folder.setAside();
      session
          .console()
          .warning(step.name() + " was extended by hand; those draws are now in " + kept);
      manifest = Optional.empty();
    }
    Options options = step.inputs().options();
    boolean replace = overwrite || manifest.map(m -> !Manifest.stageKey(m).isEmpty()).orElse(ours);
    RunFolder.Mode mode = replace ? RunFolder.Mode.OVERWRITE : RunFolder.Mode.NEW;
    if (manifest.isPresent() && hasKey(manifest.get(), key)) {
      folder.confirm();
      if (Manifest.isFinished(manifest.get())) {
        if (folder.isWhole(manifest.get())) {
          return Optional.empty();
        }
      } else if (folder.fit()) {
        mode = RunFolder.Mode.RESUME;
        Document recorded = manifest.get().get("request").get("options");
        options =
            options.with(ModelOptions.SEED.name(), recorded.get(ModelOptions.SEED.name()).text());
      }
    }
    session
        .console()
        .note(step.name() + (mode == RunFolder.Mode.RESUME ? ": resuming" : ": running"));
    if (step.work() instanceof PlannedStage.Fits fits) {
      return Optional.of(fit(fits, options, mode, key));
    }
    PlannedStage.Runs runs = (PlannedStage.Runs) step.work();
    Map<String, Path> inputs = new LinkedHashMap<>(runs.files());
    runs.needs().forEach(name -> inputs.put(name, folderOf(name, earlier).path()));
    new PluginStageRun(
            step.name(), runs, ModelOptions.seeded(options), data(), inputs, folder.path(), session)
        .run(mode, key);
    return Optional.of("");
  }

  private boolean hasKey(Document manifest, String current) {
    String version = manifest.get("version").text();
    return Manifest.stageKey(manifest)
        .equals(
            version.equals(Versions.product())
                ? current
                : StageKey.of(step, earlier, session.catalog(), version));
  }

  /**
   * Whether {@code resume} gave an otherwise current stage more draws than the pipeline asks for.
   */
  private boolean wasExtended(Document manifest) {
    if (!manifest.get("request").exists()) {
      return false;
    }
    Options recorded = RunOptions.stored(manifest.get("request").get("options"));
    String key = StageKey.of(step, earlier, session.catalog(), Versions.product());
    return manifest.get("method").text().equals("sample")
        && SampleMethod.isExtension(recorded, step.inputs().options())
        && hasKey(manifest, key);
  }

  private String fit(PlannedStage.Fits fits, Options options, RunFolder.Mode mode, String key) {
    ModelRequest files = fits.model();
    ModelRequest model =
        new ModelRequest(files.model(), files.dataFiles(), data(), files.includePaths());
    Path start = fits.start().isEmpty() ? null : folderOf(fits.start().getFirst(), earlier).path();
    FitRequest request =
        new FitRequest(fits.method(), model, options, folder.path(), mode, start, key);
    Outcome outcome = Fitting.run(request, session).outcome();
    outcome.warnings().forEach(warning -> session.console().warning(step.name() + ": " + warning));
    return outcome.text();
  }

  private Data data() {
    Data data = step.inputs().values();
    Map<String, List<UpstreamData>> byStage =
        step.inputs().taken().stream()
            .collect(
                Collectors.groupingBy(
                    UpstreamData::stage, LinkedHashMap::new, Collectors.toList()));
    for (Map.Entry<String, List<UpstreamData>> from : byStage.entrySet()) {
      data = data.merge(folderOf(from.getKey(), earlier).take(from.getValue()));
    }
    return data;
  }
}
