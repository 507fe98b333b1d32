package org.alea.criticism.predict;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.RunOptions;
import org.alea.work.Console;
import org.alea.work.Document;

/**
 * A finished fit, as its manifest tells of it.
 *
 * @param folder its folder
 * @param manifest its {@code run.json}
 */
record FinishedFit(Path folder, Document manifest) {
  static FinishedFit in(Path folder) {
    Document manifest = Manifest.read(folder);
    if (!Manifest.isFinished(manifest)) {
      throw new InputException(
          "the run in " + folder + " is unfinished; 'alea resume' goes on with it");
    }
    if (!manifest.get("method").exists() || manifest.get("method").text().equals("predict")) {
      throw new InputException(folder + " holds no draws of parameters; name the fit's folder");
    }
    return new FinishedFit(folder, manifest);
  }

  String method() {
    return manifest.get("method").text();
  }

  /** The model and its files; values that were in memory are not among them. */
  ModelRequest request() {
    Document recorded = manifest.get("request");
    return new ModelRequest(
        recorded.get("model").text(),
        recorded.get("data").texts().stream().map(Path::of).toList(),
        Data.empty(),
        recorded.get("include_paths").texts().stream().map(Path::of).toList());
  }

  Options options() {
    return RunOptions.stored(manifest.get("request").get("options"));
  }

  /** The inputs of these roles that no longer hold what the fit read. */
  List<Path> changed(String... roles) {
    return Manifest.inputs(manifest).stream()
        .filter(input -> List.of(roles).contains(input.role()) && !input.isCurrent())
        .map(Fingerprint::file)
        .toList();
  }

  void warnIfProgramChanged(Console console) {
    for (Path file : changed("model", "include")) {
      if (Files.exists(file)) {
        console.warning(
            file
                + " has changed since the fit. Its draws hold only if the log density is the"
                + " same.");
      }
    }
  }
}
