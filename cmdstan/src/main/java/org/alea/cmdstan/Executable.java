package org.alea.cmdstan;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Program;
import org.alea.formats.Json;
import org.alea.host.model.ModelLoader;
import org.alea.host.model.ModelRequest;
import org.alea.host.model.Sources;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.work.Document;
import org.alea.work.Failure;

/**
 * A shell script that hands itself and its arguments to Alea. Its last line holds the program and
 * all that it includes, so it can be moved. Once the source has been edited, it refuses to run.
 */
public final class Executable {
  private static final int FORMAT = 1;
  private static final String MARK = "# alea: ";

  private final Document stored;

  private Executable(Document stored) {
    this.stored = stored;
  }

  /**
   * What a script says of itself, and how it starts Alea.
   *
   * @param command the words that start {@code alea cmdstan}
   * @param name the model's in its CSV files; empty for that of its source
   * @param threads whether clients are told that one process can run all chains
   */
  public record Script(List<String> command, String name, boolean threads) {}

  /** Checks a model and writes its script, in place of an earlier one. */
  public static void write(
      Path file, ModelRequest model, Options options, Script script, Session session) {
    Map<String, String> sources = new LinkedHashMap<>();
    RunOptions.check(options, List.of(), ModelLoader.plugins(model, session.catalog()));
    try {
      if (!model.isProvided()) {
        Path source = Path.of(model.model());
        Program program = Sources.check(source, model.includePaths(), session.catalog());
        program.warnings().forEach(session.console()::warning);
        for (Path each : Stream.concat(Stream.of(source), program.includes().stream()).toList()) {
          sources.put(absolute(each), text(each));
        }
      }
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("format", FORMAT);
      fields.put("model", model.isProvided() ? model.model() : absolute(Path.of(model.model())));
      fields.put("name", script.name);
      fields.put("include_paths", model.includePaths().stream().map(Executable::absolute).toList());
      fields.put("data", model.dataFiles().stream().map(Executable::absolute).toList());
      fields.put("options", options.given());
      fields.put("sources", sources);
      writeProgram(file, text(script) + MARK + Json.line(fields) + "\n");
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }

  /** Puts a file that anyone may run into place, in one step. */
  public static void writeProgram(Path file, String text) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    Files.writeString(partial, text);
    Files.setPosixFilePermissions(partial, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Refuses to replace a file that {@link #write} did not write. */
  public static void checkReplaceable(Path file, boolean overwrite) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder; the output is one file");
    }
    if (!overwrite && Files.exists(file) && lastMarkedLine(file).isEmpty()) {
      throw new InputException(
          file + " exists, and 'compile' did not write it; replace it with --overwrite");
    }
  }

  private static String text(Script script) {
    return """
    #!/bin/sh
    # Written by Alea. It takes CmdStan's arguments.
    if [ "$*" = info ]; then
      printf '%%s\\n' 'stan_version_major = 2' 'stan_version_minor = 39' \\
        'stan_version_patch = 0' 'STAN_THREADS=%s'
      exit
    fi
    %s -- "$0" "$@"
    """
        .formatted(script.threads, starting(script.command, "compile the model"));
  }

  /** Shell code that becomes a command, or says what to do again if Alea is no longer there. */
  public static String starting(List<String> command, String remedy) {
    return """
    if [ ! -x %s ]; then
      echo "Error: the Alea that wrote $0 has moved; %s again" >&2
      exit 2
    fi
    exec %s\
    """
        .formatted(
            quoted(command.getFirst()),
            remedy,
            command.stream().map(Executable::quoted).collect(Collectors.joining(" ")));
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  private static String absolute(Path path) {
    return path.toAbsolutePath().normalize().toString();
  }

  private static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }

  private static Optional<String> lastMarkedLine(Path file) {
    return text(file).lines().filter(line -> line.startsWith(MARK)).reduce((_, last) -> last);
  }

  static Executable read(Path file) {
    String line =
        lastMarkedLine(file)
            .orElseThrow(() -> new InputException(file + " was not written by 'alea compile'"));
    Object tree = Json.readObject(file.toString(), line.substring(MARK.length()));
    return new Executable(Document.of(file.toString(), tree).ofFormat(FORMAT));
  }

  Optional<String> name() {
    return Optional.of(stored.get("name"))
        .filter(Document::exists)
        .map(Document::text)
        .filter(name -> !name.isEmpty());
  }

  /** Whether the program may have {@code profile} blocks. */
  boolean hasProfiles() {
    Pattern block = Pattern.compile("\\bprofile\\s*\\(\\s*\"");
    return stored.get("sources").fields().values().stream()
        .anyMatch(source -> block.matcher(source.text()).find());
  }

  Options options() {
    return RunOptions.stored(stored.get("options"));
  }

  /** Lays out the sources under a folder as they lay under the root, and names the model there. */
  ModelRequest unpack(Path root, Optional<Path> data) throws IOException {
    for (Map.Entry<String, Document> source : stored.get("sources").fields().entrySet()) {
      Path original = Path.of(source.getKey());
      if (Files.isRegularFile(original) && !text(original).equals(source.getValue().text())) {
        throw new InputException(
            original + " has been edited since this program was compiled; compile it again");
      }
      Path file = under(root, source.getKey());
      Files.createDirectories(file.resolveSibling(""));
      Files.writeString(file, source.getValue().text());
    }
    List<Path> includePaths = new ArrayList<>();
    for (String path : stored.get("include_paths").texts()) {
      includePaths.add(Files.createDirectories(under(root, path)));
    }
    String model = stored.get("model").text();
    return new ModelRequest(
        model.startsWith(ModelRequest.JAVA) ? model : under(root, model).toString(),
        data.map(List::of).orElse(stored.get("data").texts().stream().map(Path::of).toList()),
        Data.empty(),
        includePaths);
  }

  private static Path under(Path root, String absolute) {
    return Path.of(root + absolute(Path.of(absolute)));
  }
}
