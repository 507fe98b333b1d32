package org.alea.cmdstan;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.alea.api.InputException;
import org.alea.work.Failure;

/** The files that a CmdStan command line names. */
final class OutputFiles {
  private static final int ALL_DIGITS = 17;

  private final CmdStanArguments arguments;
  private final OptionTranslation translation;
  private final List<Path> draws;

  OutputFiles(CmdStanArguments arguments, OptionTranslation translation) {
    this.arguments = arguments;
    this.translation = translation;
    draws = named("output.file", arguments.text("output.file").orElse("output.csv"), ".csv");
  }

  /** A file for each chain, with this extension unless it has one. */
  List<Path> named(String path, String value, String extension) {
    List<Path> files = new ArrayList<>();
    for (Path file :
        CmdStanArguments.files(path, value, translation.firstChain, translation.chains)) {
      if (Files.isDirectory(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling(""))) {
        throw new InputException(
            path.replace('.', ' ') + "=" + file + ": expected a file in a folder that exists");
      }
      files.add(
          String.valueOf(file.getFileName()).lastIndexOf('.') > 0
              ? file
              : beside(file, "", extension));
    }
    return files;
  }

  /** A file with more at the end of its stem, and another extension unless that is empty. */
  static Path beside(Path file, String more, String extension) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return file.resolveSibling(
        name.substring(0, dot) + more + (extension.isEmpty() ? name.substring(dot) : extension));
  }

  /** Where the draws of each chain go. */
  List<Path> draws() {
    return draws;
  }

  /** Copies a run's files, one for each chain, to where they are expected. */
  void deliver(List<Path> results, Map<String, String> settings, boolean converged) {
    for (int i = 0; i < results.size(); i++) {
      CsvTranslation csv = new CsvTranslation(arguments, settings, converged);
      try (BufferedReader in = Files.newBufferedReader(results.get(i));
          Writer out = Files.newBufferedWriter(draws.get(i))) {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          for (String translated : csv.translate(line)) {
            out.append(rounded(translated)).append('\n');
          }
        }
      } catch (IOException e) {
        throw Failure.unwritable(draws.get(i), e);
      }
    }
  }

  private String rounded(String line) {
    if (translation.digits == 0 || translation.digits >= ALL_DIGITS || line.startsWith("#")) {
      return line;
    }
    MathContext context = new MathContext(translation.digits);
    StringJoiner cells = new StringJoiner(",");
    for (String cell : line.split(",", -1)) {
      // Names, whole numbers, inf and nan stay as they are.
      boolean real =
          cell.contains(".") && Character.isDigit(cell.charAt(cell.startsWith("-") ? 1 : 0));
      cells.add(real ? new BigDecimal(cell).round(context).toString() : cell);
    }
    return cells.toString();
  }
}
