package org.alea.pipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.host.model.Fingerprint;
import org.alea.host.run.FolderCheck;
import org.alea.host.run.Manifest;
import org.alea.host.run.ResultFile;
import org.alea.host.summary.FitDraws;
import org.alea.host.summary.UnkeptMoments;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.alea.work.Spelling;

/**
 * What a stage left, as later stages and later runs of the pipeline read it.
 *
 * @param path the stage's folder
 * @param fit whether it holds a fit, or else a plugin's result
 */
record StageFolder(Path path, boolean fit) {
  Optional<Document> manifest() {
    return Files.exists(path.resolve(Manifest.FILE))
        ? Optional.of(Manifest.read(path))
        : Optional.empty();
  }

  /** Whether the files that a finished stage hands on are all still there. */
  boolean isWhole(Document manifest) {
    if (!fit) {
      return Files.exists(path.resolve(ResultFile.NAME));
    }
    return FolderCheck.damage(path).isEmpty()
        && (manifest.get("method").text().equals("predict")
            || Files.exists(path.resolve("start.json")));
  }

  /** Marks a stage's result as perhaps stale, until {@link #confirm} or a new run clears that. */
  void doubt() {
    if (isOfAStage()) {
      try {
        Files.writeString(path.resolve(FolderCheck.UNCONFIRMED), "");
      } catch (IOException e) {
        throw Failure.unwritable(path, e);
      }
    }
  }

  void confirm() {
    try {
      Files.deleteIfExists(path.resolve(FolderCheck.UNCONFIRMED));
    } catch (IOException e) {
      throw Failure.unwritable(path, e);
    }
  }

  /** Whether a pipeline wrote what the folder holds. A damaged manifest doesn't show that. */
  boolean isOfAStage() {
    try {
      return manifest().filter(manifest -> !Manifest.stageKey(manifest).isEmpty()).isPresent();
    } catch (InputException damaged) {
      return false;
    }
  }

  /** Moves the folder to a name that no stage can have, and gives that. */
  Path setAside() {
    confirm();
    for (int number = 1; ; number++) {
      Path aside = path.resolveSibling(path.getFileName() + ".earlier-" + number);
      if (!Files.exists(aside)) {
        try {
          return Files.move(path, aside);
        } catch (IOException e) {
          throw Failure.unwritable(aside, e);
        }
      }
    }
  }

  /** Changes whenever the stage has run again. */
  String identity() {
    return Fingerprint.of("stage", path.resolve(Manifest.FILE)).sha256();
  }

  /** The verdict, or a number. */
  Object figure(String name) {
    Document manifest = Manifest.read(path);
    if (fit && name.equals(StageCondition.VERDICT)) {
      return manifest.get(name).text();
    }
    Document figures = fit && name.equals("gradients") ? manifest : manifest.get("diagnostics");
    if (!figures.get(name).exists()) {
      throw new InputException(
          path
              + " has no figure '"
              + name
              + "'"
              + Spelling.suggestion(name, figures.fields().keySet()));
    }
    return figures.get(name).number();
  }

  /** The data that a later stage takes from here; the files are read once. */
  Data take(List<UpstreamData> wanted) {
    Map<String, DataValue> values = new LinkedHashMap<>();
    if (fit) {
      FitDraws draws = FitDraws.read(path);
      for (UpstreamData taken : wanted) {
        if (taken.variable().isEmpty()) {
          draws.variables().forEach(name -> values.put(name, draws.mean(name)));
        } else {
          values.put(taken.name(), statistic(draws, taken));
        }
      }
    } else {
      Data result =
          ResultFile.read(
              path.resolve(ResultFile.NAME),
              name -> wanted.stream().anyMatch(taken -> taken.covers(name)));
      for (UpstreamData taken : wanted) {
        if (taken.variable().isEmpty()) {
          result.names().forEach(name -> values.put(name, result.require(name)));
        } else {
          values.put(taken.name(), value(result, taken.variable()));
        }
      }
    }
    return Data.of("the result in " + path, values);
  }

  private DataValue statistic(FitDraws draws, UpstreamData taken) {
    return UnkeptMoments.find(path, taken.variable(), taken.statistic())
        .orElseGet(() -> ofDraws(draws, taken));
  }

  private static DataValue ofDraws(FitDraws draws, UpstreamData taken) {
    return switch (taken.statistic()) {
      case "sd" -> draws.sd(taken.variable());
      case "draws" -> draws.draws(taken.variable());
      default -> draws.mean(taken.variable());
    };
  }

  private DataValue value(Data result, String name) {
    String refusal = path + " has no '" + name + "'" + Spelling.suggestion(name, result.names());
    return result.find(name).orElseThrow(() -> new InputException(refusal));
  }
}
