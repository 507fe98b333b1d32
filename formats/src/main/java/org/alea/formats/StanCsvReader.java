package org.alea.formats;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.alea.api.InputException;
import tools.jackson.core.io.NumberInput;

/** One pass over a CSV file of draws, into a primitive array for each column. */
final class StanCsvReader {
  private static final int MOST_COLUMNS = 100_000_000;
  private static final int MOST_CHARACTERS = Integer.MAX_VALUE - 8;

  private final Path file;
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final List<NumberBuffer> buffers = new ArrayList<>();
  private List<String> columns = List.of();
  private double[] mean = {};
  private long warmupRowsLeft;
  private boolean meanIsNext;

  StanCsvReader(Path file) {
    this.file = file;
  }

  StanCsv read() throws IOException {
    try (CsvReader<CsvRecord> records = open()) {
      for (CsvRecord record : records) {
        if (record.isComment()) {
          setting(record.getField(0));
        } else if (columns.isEmpty()) {
          header(record);
        } else {
          row(record);
        }
      }
    } catch (CsvParseException e) {
      throw new InputException(file + ": not a CSV file: " + e.getMessage(), e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    if (columns.isEmpty()) {
      throw new InputException(file + ": expected a line of column names, found none");
    }
    double[][] values = new double[columns.size()][];
    for (int column = values.length - 1; column >= 0; column--) {
      values[column] = buffers.removeLast().toReals();
    }
    return new StanCsv(Collections.unmodifiableMap(settings), columns, values, mean);
  }

  private CsvReader<CsvRecord> open() throws IOException {
    CsvRecordHandler handler =
        CsvRecordHandler.builder()
            .maxRecordSize(MOST_CHARACTERS)
            .maxFieldSize(MOST_CHARACTERS)
            .maxFields(MOST_COLUMNS)
            .build();
    return CsvReader.builder()
        .commentStrategy(CommentStrategy.READ)
        .detectBomHeader(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(MOST_CHARACTERS)
        .build(handler, file);
  }

  private void setting(String comment) {
    int equals = comment.indexOf('=');
    if (equals > 0) {
      String value = comment.substring(equals + 1).replace("(Default)", "");
      settings.put(comment.substring(0, equals).strip(), value.strip());
    }
  }

  private void header(CsvRecord record) {
    columns = record.getFields().stream().map(String::strip).toList();
    Set<String> seen = new HashSet<>();
    for (String name : columns) {
      if (name.isEmpty() || name.matches("[-+.0-9][-+.0-9eE]*|(?s).*[;\t{].*")) {
        throw error(record, "expected column names between commas, found " + quoted(name));
      }
      if (!seen.add(name)) {
        throw error(record, "the column " + quoted(name) + " is named twice");
      }
      buffers.add(new NumberBuffer());
    }
    boolean saved = Set.of("1", "true").contains(settings.getOrDefault("save_warmup", "0"));
    if (saved && !"fixed_param".equals(settings.get("algorithm"))) {
      warmupRowsLeft = Math.ceilDiv(count("num_warmup", 0), Math.max(1, count("thin", 1)));
    }
    meanIsNext = "variational".equals(settings.get("method"));
  }

  private long count(String key, long otherwise) {
    String text = settings.get(key);
    if (text != null && !text.matches("[0-9]{1,18}")) {
      throw new InputException(file + ": " + key + ": expected a count, found " + quoted(text));
    }
    return text == null ? otherwise : Long.parseLong(text);
  }

  private void row(CsvRecord record) {
    int width = columns.size();
    if (record.getFieldCount() != width) {
      throw error(record, "expected " + width + " values, found " + record.getFieldCount());
    }
    if (warmupRowsLeft > 0) {
      warmupRowsLeft--;
    } else if (meanIsNext) {
      meanIsNext = false;
      mean = new double[width];
      for (int column = 0; column < width; column++) {
        mean[column] = number(record, column);
      }
    } else {
      for (int column = 0; column < width; column++) {
        buffers.get(column).add(number(record, column));
      }
    }
  }

  private double number(CsvRecord record, int column) {
    String text = record.getField(column).strip();
    char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
    try {
      // Java's own syntax would also take "1f" and "2d".
      if (Character.isDigit(last) || last == '.') {
        return NumberInput.parseDouble(text, /* useFastParser= */ true);
      }
    } catch (NumberFormatException e) {
      throw notANumber(record, column);
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "nan", "-nan", "+nan" -> Double.NaN;
      case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
      case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
      default -> throw notANumber(record, column);
    };
  }

  private InputException notANumber(CsvRecord record, int column) {
    String found = quoted(record.getField(column));
    return error(record, quoted(columns.get(column)) + ": expected a number, found " + found);
  }

  private InputException error(CsvRecord record, String message) {
    return new InputException(file + ", line " + record.getStartingLineNumber() + ": " + message);
  }

  private static String quoted(String text) {
    return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
  }
}
