package org.alea.host.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelRequest;
import org.alea.work.Document;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to do, with its files where they are now. A file is known by its SHA-256, so
 * a study can be moved or sent to someone.
 */
public final class StoredRequest {
  /** The data that came from no file, as a {@link ResultFile}. */
  static final String VALUES = "data.bin";

  /** How many folders up and down a file is looked for, where no relative path leads to it. */
  private static final int REACH = 4;

  private final Path folder;
  private final Document manifest;
  private final Document recorded;
  private final Map<Path, Optional<Path>> found = new HashMap<>();

  /** Reads the manifest of a folder. */
  public StoredRequest(Path folder) {
    this.folder = folder;
    manifest = Manifest.read(folder);
    recorded = manifest.get("request");
    if (!recorded.exists()) {
      throw new InputException(folder + " holds the result of a pipeline's stage, and no fit");
    }
  }

  /** The run's manifest. */
  public Document manifest() {
    return manifest;
  }

  /**
   * The program, without data: the folder's own copy, or else the files that the run read.
   *
   * @throws InputException if neither is as it was
   */
  public ModelRequest program() {
    String model = recorded.get("model").text();
    List<Path> paths = recorded.get("include_paths").texts().stream().map(Path::of).toList();
    if (model.startsWith(ModelRequest.JAVA)) {
      return new ModelRequest(model, List.of(), Data.empty(), paths);
    }
    Optional<ModelRequest> copy = ProgramCopy.in(folder, manifest.get("program"));
    if (copy.isPresent()) {
      return copy.get();
    }
    inputs("include").forEach(this::require);
    Path now = require(inputs("model").getFirst());
    Path before = Path.of(model).resolveSibling("");
    List<Path> moved = new ArrayList<>();
    for (Path path : paths) {
      Path beside = now.resolveSibling(before.relativize(path));
      moved.add(Files.isDirectory(beside) ? beside : path);
    }
    return new ModelRequest(now.toString(), List.of(), Data.empty(), moved);
  }

  /** The program's files that are still where they were, but have been edited since. */
  public List<Path> editedSources() {
    return Stream.concat(inputs("model").stream(), inputs("include").stream())
        .map(input -> new Fingerprint("", path(input), input.get("sha256").text()))
        .filter(input -> Files.isRegularFile(input.file()) && !input.isCurrent())
        .map(Fingerprint::file)
        .toList();
  }

  /**
   * A program with the run's data.
   *
   * @throws InputException if that is no longer to be found
   */
  public ModelRequest withData(ModelRequest program) {
    Data values = Data.empty();
    if (!recorded.get("data_in_memory").items().isEmpty()) {
      if (!Files.exists(folder.resolve(VALUES))) {
        throw recorded.error("the data came from no file; run its program or pipeline again");
      }
      values = ResultFile.read(folder.resolve(VALUES));
    }
    List<Path> files = inputs("data").stream().map(this::require).toList();
    return new ModelRequest(program.model(), files, values, program.includePaths());
  }

  /** The options as they were given. */
  public Options options() {
    return RunOptions.stored(recorded.get("options"));
  }

  /** The same, with the files that they name where those are now. */
  public Options optionsWithFiles() {
    Options options = options();
    for (Map.Entry<String, String> given : options().given().entrySet()) {
      List<Path> named = RunOptions.files(given.getKey(), given.getValue(), Path.of(""));
      List<Document> read = inputs(given.getKey());
      List<String> names = new ArrayList<>();
      for (int i = 0; i < Math.min(named.size(), read.size()); i++) {
        Path file = require(read.get(i));
        boolean ofFolder = !named.get(i).equals(path(read.get(i)));
        names.add((ofFolder ? file.resolveSibling("") : file).toString());
      }
      options = names.isEmpty() ? options : options.with(given.getKey(), String.join(",", names));
    }
    return options;
  }

  /** The folder of the fit that the run started from, if any. */
  public @Nullable Path start() {
    return inputs("start").isEmpty()
        ? null
        : require(inputs("start").getFirst()).resolveSibling("");
  }

  private List<Document> inputs(String role) {
    return manifest.get("inputs").items().stream()
        .filter(input -> input.get("role").text().equals(role))
        .toList();
  }

  private static Path path(Document input) {
    return Path.of(input.get("path").text());
  }

  private Path require(Document input) {
    Path path = path(input);
    Optional<Path> now = found.computeIfAbsent(path, _ -> locate(input));
    if (now.isEmpty()) {
      List<Path> present = places(input).stream().limit(2).filter(Files::isRegularFile).toList();
      throw new InputException(
          "the %s file %s %s"
              .formatted(
                  input.get("role").text(),
                  present.isEmpty() ? path : present.getFirst(),
                  present.isEmpty() ? "is missing" : "has changed"));
    }
    return now.get();
  }

  private Optional<Path> locate(Document input) {
    return places(input).stream()
        .filter(place -> new Fingerprint("", place, input.get("sha256").text()).isCurrent())
        .findFirst();
  }

  /**
   * Where it lay from the folder, where it lay, and then under its last names around the folder.
   */
  private Set<Path> places(Document input) {
    Path path = path(input);
    Path here = folder.toAbsolutePath().normalize();
    Set<Path> places = new LinkedHashSet<>();
    if (input.get("relative").exists()) {
      places.add(here.resolve(input.get("relative").text()).normalize());
    }
    places.add(path);
    Path base = here;
    for (int up = 0; up <= REACH && base != null; up++, base = base.getParent()) {
      for (int names = 1; names <= Math.min(REACH, path.getNameCount()); names++) {
        places.add(base.resolve(path.subpath(path.getNameCount() - names, path.getNameCount())));
      }
    }
    return places;
  }
}
