package org.alea.host.model;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;

/**
 * A model and its data, as a user names them.
 *
 * @param model a source file's path, or {@code java:NAME}
 * @param dataFiles read and combined
 * @param values data that is already in memory, combined with the files'
 * @param includePaths where included files are looked for, before the source's own folder
 */
public record ModelRequest(
    String model, List<Path> dataFiles, Data values, List<Path> includePaths) {
  /** What stands before the name of a model that a plugin provides. */
  public static final String JAVA = "java:";

  /** Copies the lists. */
  public ModelRequest {
    dataFiles = List.copyOf(dataFiles);
    includePaths = List.copyOf(includePaths);
  }

  /** Whether a plugin provides the model. */
  public boolean isProvided() {
    return model.startsWith(JAVA);
  }

  /** The provider's name or the file's stem, in characters that are safe in any file or header. */
  public String name() {
    return isProvided() ? safe(model.substring(JAVA.length())) : stem(Path.of(model));
  }

  /** A file's name without its extension, in those characters. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return safe(name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name);
  }

  private static String safe(String name) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      safe.append(Character.isLetterOrDigit(c) || (c == '-' && i > 0) ? c : '_');
    }
    return safe.toString();
  }
}
