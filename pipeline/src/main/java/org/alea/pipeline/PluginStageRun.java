package org.alea.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Options;
import org.alea.api.Stage;
import org.alea.binding.DataFiles;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Manifest;
import org.alea.host.run.ResultFile;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.stages.StageContext;
import org.alea.work.Failure;

/** One run of a stage that a plugin supplies. */
final class PluginStageRun {
  private final String name;
  private final Stage stage;
  private final Options options;
  private final Data data;
  private final Map<String, Path> inputs;
  private final Path folder;
  private final Session session;

  PluginStageRun(
      String name,
      PlannedStage.Runs work,
      Options options,
      Data values,
      Map<String, Path> inputs,
      Path folder,
      Session session) {
    this.name = name;
    this.stage = work.stage();
    this.options = options;
    this.data = DataFiles.read(work.data(), session.catalog(), options).merge(values);
    this.inputs = inputs;
    this.folder = folder;
    this.session = session;
  }

  void run(RunFolder.Mode mode, String key) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("method", "stage");
    fields.put("began", Instant.now());
    fields.put("seed", ModelOptions.seed(options));
    fields.put("options", options.given());
    fields.put("plugins", List.of(session.catalog().origin(stage).describe()));
    try (RunFolder claimed = RunFolder.claim(folder, mode)) {
      Manifest.writeForStage(claimed.path(), key, false, fields);
      Data result = stage.run(new StageContext(name, data, options, inputs, folder, session));
      ResultFile.write(folder.resolve(ResultFile.NAME), result);
      fields.put("diagnostics", scalars(result));
      Manifest.writeForStage(claimed.path(), key, true, fields);
    } catch (IOException e) {
      throw Failure.unchecked(e);
    } finally {
      session.console().progressEnded();
    }
  }

  private static Map<String, Object> scalars(Data result) {
    Map<String, Object> scalars = new LinkedHashMap<>();
    for (String name : result.names()) {
      DataValue value = result.require(name);
      if (value.dims().length == 0 && value.size() == 1) {
        scalars.put(name, value.reals()[0]);
      }
    }
    return scalars;
  }
}
