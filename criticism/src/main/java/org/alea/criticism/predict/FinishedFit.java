package org.alea.criticism.predict;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.run.FolderCheck;
import org.alea.host.run.Manifest;
import org.alea.host.run.StoredRequest;
import org.alea.work.Document;

/**
 * A finished fit, as its folder tells of it.
 *
 * @param folder its folder
 * @param request what it was asked to do
 */
record FinishedFit(Path folder, StoredRequest request) {
  /** Refuses a folder that holds no whole fit. */
  static FinishedFit in(Path folder) {
    Document manifest = Manifest.read(folder);
    if (!Manifest.isFinished(manifest)) {
      throw new InputException(
          "the run in " + folder + " is unfinished; 'alea resume' goes on with it");
    }
    if (!manifest.get("request").exists() || manifest.get("method").text().equals("predict")) {
      throw new InputException(folder + " holds no draws of parameters; name the fit's folder");
    }
    return new FinishedFit(folder, new StoredRequest(folder));
  }

  /** This fit, after refusing one whose draws are lost or may be stale. */
  FinishedFit requireWhole() {
    List<String> faults = FolderCheck.faults(folder);
    if (!faults.isEmpty()) {
      throw new InputException(String.join("\n", faults));
    }
    return this;
  }

  Document manifest() {
    return request.manifest();
  }

  String method() {
    return manifest().get("method").text();
  }

  Options options() {
    return request.options();
  }
}
