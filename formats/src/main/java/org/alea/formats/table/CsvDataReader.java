package org.alea.formats.table;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Options;

/** Delimited text with a header, as spreadsheets save it. */
public final class CsvDataReader implements TableReader {
  private static final Option<String> DECIMAL =
      Option.choice("csv-decimal", List.of("auto", "point", "comma"), "The decimal mark in tables");
  private static final Option<String> ENCODING =
      Option.text("csv-encoding", "UTF-8", "The encoding of tables without a byte-order mark");

  /** Made by the service loader. */
  public CsvDataReader() {}

  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String description() {
    return "Tables with commas, semicolons, tabs or spaces between their cells";
  }

  @Override
  public List<String> extensions() {
    return List.of("csv", "tsv", "txt");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(DECIMAL, ENCODING);
  }

  @Override
  public Table open(Path file, Set<String> expected, Options options) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(file + ": expected a file, since a table is read twice");
    }
    DecimalMark mark =
        switch (options.get(DECIMAL)) {
          case "point" -> DecimalMark.POINT;
          case "comma" -> DecimalMark.COMMA;
          default -> DecimalMark.UNKNOWN;
        };
    return new CsvTable(CsvLayout.of(file, charset(options.get(ENCODING)), expected), mark);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "option 'csv-encoding': expected a name such as windows-1252, found '" + name + "'", e);
    }
  }
}
