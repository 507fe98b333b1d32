package org.alea.formats;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.alea.api.InputException;
import tools.jackson.core.io.NumberInput;

/** One pass over a CSV file of draws. */
final class StanCsvReader {
  private static final int MOST_COLUMNS = 100_000_000;
  private static final int MOST_CHARACTERS = Integer.MAX_VALUE - 8;

  private final Path file;
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final Function<List<String>, Consumer<double[]>> sink;
  private final boolean everyRow;
  private Consumer<double[]> draws = _ -> {};
  private List<String> columns = List.of();
  private double[] values = {};
  private double[] mean = {};
  private long warmupRowsLeft;
  private boolean meanIsNext;
  private boolean finished;
  private int lastByte;

  StanCsvReader(Path file, Function<List<String>, Consumer<double[]>> sink, boolean everyRow) {
    this.everyRow = everyRow;
    this.file = file;
    this.sink = sink;
  }

  StanCsv.Outline read() throws IOException {
    try (InputStream bytes = new Watched(Files.newInputStream(file));
        CsvReader<CsvRecord> reader = open(bytes)) {
      for (Iterator<CsvRecord> records = reader.iterator(); records.hasNext(); ) {
        CsvRecord record = records.next();
        if (record.isComment()) {
          comment(record.getField(0));
        } else if (columns.isEmpty()) {
          header(record);
        } else if (records.hasNext() || !endsWithinADraw()) {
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
    return new StanCsv.Outline(Collections.unmodifiableMap(settings), columns, mean, finished);
  }

  private boolean endsWithinADraw() {
    return lastByte != '\n' && "sample".equals(settings.get("method"));
  }

  /** Notes the last byte read; asking the file later would race with whoever writes it. */
  private final class Watched extends FilterInputStream {
    Watched(InputStream bytes) {
      super(bytes);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count > 0) {
        lastByte = buffer[offset + count - 1];
      }
      return count;
    }
  }

  private static CsvReader<CsvRecord> open(InputStream bytes) {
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
        .build(handler, bytes);
  }

  private void comment(String comment) {
    finished |= comment.contains("seconds (Total)");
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
    }
    values = new double[columns.size()];
    draws = sink.apply(columns);
    boolean saved = Set.of("1", "true").contains(settings.getOrDefault("save_warmup", "0"));
    if (saved && !everyRow && !"fixed_param".equals(settings.get("algorithm"))) {
      warmupRowsLeft = Math.ceilDiv(count("num_warmup", 0), Math.max(1, count("thin", 1)));
    }
    meanIsNext = !everyRow && "variational".equals(settings.get("method"));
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
      return;
    }
    for (int column = 0; column < width; column++) {
      values[column] = number(record, column);
    }
    if (meanIsNext) {
      meanIsNext = false;
      mean = values.clone();
    } else {
      draws.accept(values);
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
