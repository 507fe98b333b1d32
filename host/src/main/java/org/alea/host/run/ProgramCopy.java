package org.alea.host.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelRequest;
import org.alea.work.Document;
import org.alea.work.Failure;

/** A program's source files, which a run folder keeps in {@code run-program} as they lay. */
final class ProgramCopy {
  static final String FOLDER = "run-program";

  private final Map<Path, byte[]> files = new LinkedHashMap<>();
  private final Path root;
  private final Path model;
  private final List<Path> includePaths = new ArrayList<>();

  /** Reads the files, so that they may then be replaced. */
  ProgramCopy(ModelRequest request, List<Path> includes) {
    model = normal(Path.of(request.model()));
    for (Path file : Stream.concat(Stream.of(model), includes.stream()).toList()) {
      try {
        files.put(normal(file), Files.readAllBytes(file));
      } catch (IOException e) {
        throw Failure.unreadable(file, e);
      }
    }
    if (!includes.isEmpty()) {
      request.includePaths().forEach(path -> includePaths.add(normal(path)));
    }
    Path common = model.resolveSibling("");
    for (Path path : Stream.concat(files.keySet().stream(), includePaths.stream()).toList()) {
      while (!path.startsWith(common)) {
        common = Objects.requireNonNull(common.getParent());
      }
    }
    root = common;
  }

  private static Path normal(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private Path inFolder(Path original) {
    return Path.of(FOLDER).resolve(root.relativize(original));
  }

  /** Writes the files, and gives their places in the folder for the manifest. */
  Map<String, Object> write(Path folder) {
    Map<String, Object> hashes = new LinkedHashMap<>();
    try {
      for (Path path : includePaths) {
        Files.createDirectories(folder.resolve(inFolder(path)));
      }
      for (Map.Entry<Path, byte[]> file : files.entrySet()) {
        Path copy = folder.resolve(inFolder(file.getKey()));
        Files.createDirectories(copy.resolveSibling(""));
        if (!Files.exists(copy) || !Arrays.equals(Files.readAllBytes(copy), file.getValue())) {
          Files.write(copy, file.getValue());
        }
        hashes.put(inFolder(file.getKey()).toString(), Fingerprint.of("", copy).sha256());
      }
    } catch (IOException e) {
      throw Failure.unwritable(folder.resolve(FOLDER), e);
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("model", inFolder(model));
    fields.put("include_paths", includePaths.stream().map(this::inFolder).toList());
    fields.put("sha256", hashes);
    return fields;
  }

  /** The program that a folder keeps, if it keeps one whole. */
  static Optional<ModelRequest> in(Path folder, Document recorded) {
    if (!recorded.exists()) {
      return Optional.empty();
    }
    for (Map.Entry<String, Document> file : recorded.get("sha256").fields().entrySet()) {
      if (!new Fingerprint("", folder.resolve(file.getKey()), file.getValue().text()).isCurrent()) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new ModelRequest(
            folder.resolve(recorded.get("model").text()).toString(),
            List.of(),
            Data.empty(),
            recorded.get("include_paths").texts().stream().map(folder::resolve).toList()));
  }
}
