package org.alea.cmdstan;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.alea.api.InputException;
import org.alea.work.Failure;

/** The CSV files that a CmdStan command line names. */
final class OutputFiles {
  private static final int ALL_DIGITS = 17;

  private final Path named;
  private final OptionTranslation translation;

  OutputFiles(CmdStanArguments arguments, OptionTranslation translation) {
    this.named = Path.of(arguments.text("output.file").orElse("output.csv"));
    this.translation = translation;
    if (Files.isDirectory(named) || !Files.isDirectory(named.toAbsolutePath().resolveSibling(""))) {
      throw new InputException(
          "output file=" + named + ": expected a file in a folder that exists");
    }
  }

  /** A chain's own file: {@code fit_2.csv} for {@code fit.csv}. */
  static Path numbered(Path file, int chain) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return file.resolveSibling(name.substring(0, dot) + "_" + chain + name.substring(dot));
  }

  /** Copies a run's files, one for each chain, to where they are expected. */
  void deliver(List<Path> results) {
    for (int i = 0; i < results.size(); i++) {
      Path to = translation.chains > 1 ? numbered(named, translation.firstChain + i) : named;
      try (BufferedReader in = Files.newBufferedReader(results.get(i));
          Writer out = Files.newBufferedWriter(to)) {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          out.append(rounded(line)).append('\n');
        }
      } catch (IOException e) {
        throw Failure.unwritable(to, e);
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
