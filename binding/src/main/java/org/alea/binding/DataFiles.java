package org.alea.binding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.api.UnknownNameException;
import org.alea.work.Failure;

/** Reads data files, each with the plugin that claims its extension. */
public final class DataFiles {
  private DataFiles() {}

  /** The values of all the files; a name with two different values is an error. */
  public static Data read(List<Path> files, Registry registry, Options options) {
    Data data = Data.empty();
    for (Path file : files) {
      try {
        data = data.merge(reader(file, registry).read(file, options));
      } catch (IOException e) {
        throw Failure.unreadable(file, e);
      }
    }
    return data;
  }

  /** The reader of a file. One with no extension, such as a pipe, is taken for JSON. */
  public static DataReader reader(Path file, Registry registry) {
    String extension = extension(file).isEmpty() ? "json" : extension(file);
    List<String> known = new ArrayList<>();
    for (DataReader reader : registry.all(DataReader.class)) {
      if (reader.extensions().contains(extension)) {
        return reader;
      }
      known.addAll(reader.extensions());
    }
    throw new UnknownNameException(
        file + ": expected a data file that ends in ." + String.join(" or .", known));
  }

  /** What follows the last dot of a file's name, in lower case; empty if it has none. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
