package org.alea.host.model;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.api.Language;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.api.UnknownNameException;
import org.alea.binding.DataFiles;
import org.alea.work.Failure;

/** Reads and checks source files, each with the language that claims its extension. */
public final class Sources {
  private Sources() {}

  /** Parses and type-checks a file. */
  public static Program check(Path file, List<Path> includePaths, Registry registry) {
    Language language = language(file, registry);
    String text;
    try {
      // A comment in another encoding does no harm, and the lexer refuses such bytes elsewhere.
      text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
    List<Path> paths = new ArrayList<>(includePaths);
    paths.add(file.resolveSibling(""));
    return language.check(new Source(file.toString(), text, paths), registry);
  }

  /** The language of a file. */
  public static Language language(Path file, Registry registry) {
    List<String> known = new ArrayList<>();
    for (Language language : registry.all(Language.class)) {
      if (language.extensions().contains(DataFiles.extension(file))) {
        return language;
      }
      known.addAll(language.extensions());
    }
    String files =
        known.isEmpty() ? "" : "a file that ends in ." + String.join(" or .", known) + ", or ";
    throw new UnknownNameException(file + ": expected a model: " + files + "java:NAME");
  }
}
