package org.alea.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.alea.api.InputException;
import org.alea.api.InverseMetric;

/**
 * Streams draws to a CSV file that Stan's tools read. Only whole lines are handed to the operating
 * system, so a process that is killed leaves no half row. For one thread at a time.
 *
 * <p>The order for a sampler: settings, header, warm-up rows, adaptation, rows, timing.
 */
public final class StanCsvWriter implements Closeable {
  private static final int BUFFERED = 1 << 16;

  // Not a channel, which an interrupt would close with the last draws unwritten.
  private final RandomAccessFile file;
  private final StringBuilder pending = new StringBuilder();

  private final Checksum written;

  private StanCsvWriter(Path path, long length, Checksum written) throws IOException {
    this.written = written;
    file = new RandomAccessFile(path.toFile(), "rw");
    long found = file.length();
    if (found < length) {
      file.close();
      throw new InputException(
          path + ": expected the " + length + " bytes written before, found " + found);
    }
    if (found > length) {
      file.setLength(length);
    }
    file.seek(length);
  }

  /** Starts a file, in place of any that is there. */
  public static StanCsvWriter create(Path path) throws IOException {
    return resume(path, 0);
  }

  /** Goes on with a file from a length that {@link #flush} gave, dropping what follows it. */
  public static StanCsvWriter resume(Path path, long length) throws IOException {
    return resume(path, length, new CRC32C());
  }

  /** The same, adding to a checksum whatever is written. */
  public static StanCsvWriter resume(Path path, long length, Checksum written) throws IOException {
    return new StanCsvWriter(path, length, written);
  }

  /** Writes {@code # key = value}. */
  public void setting(String key, Object value) throws IOException {
    comment(key + " = " + value);
  }

  /** Writes a comment on one line, whatever line breaks its text has. */
  public void comment(String text) throws IOException {
    pending.append("# ").append(text.replace('\n', ' ').replace('\r', ' '));
    endLine();
  }

  /** Writes the names of the columns. */
  public void header(List<String> columns) throws IOException {
    String separator = "";
    for (String column : columns) {
      pending.append(separator).append(CsvText.cell(column));
      separator = ",";
    }
    endLine();
  }

  /** Writes one row. */
  public void row(double[] values) throws IOException {
    append(values, 0, values.length, ",");
    endLine();
  }

  /** Writes one row from the algorithm's columns and the model's. */
  public void row(double[] leading, double[] values) throws IOException {
    append(leading, 0, leading.length, ",");
    if (leading.length > 0 && values.length > 0) {
      pending.append(',');
    }
    row(values);
  }

  /** Writes what warm-up settled on. A metric that is not dense is written as its diagonal. */
  public void adaptation(double stepSize, InverseMetric metric) throws IOException {
    comment("Adaptation terminated");
    setting("Step size", stepSize);
    int n = metric.dimension();
    boolean dense = metric.form() == InverseMetric.Form.DENSE;
    comment((dense ? "Elements" : "Diagonal elements") + " of inverse mass matrix:");
    double[] elements = dense ? metric.values() : metric.diagonal();
    for (int row = 0; row < (dense ? n : 1); row++) {
      pending.append("# ");
      append(elements, row * n, n, ", ");
      endLine();
    }
  }

  /** Writes the block that ends a sampler's file. */
  public void timing(double warmupSeconds, double samplingSeconds) throws IOException {
    comment("");
    comment(" Elapsed Time: " + plain(warmupSeconds) + " seconds (Warm-up)");
    comment("               " + plain(samplingSeconds) + " seconds (Sampling)");
    comment("               " + plain(warmupSeconds + samplingSeconds) + " seconds (Total)");
    comment("");
  }

  /** Hands everything so far to the operating system, and gives the file's length. */
  public long flush() throws IOException {
    byte[] bytes = pending.toString().getBytes(StandardCharsets.UTF_8);
    pending.setLength(0);
    file.write(bytes);
    written.update(bytes);
    return file.getFilePointer();
  }

  @Override
  public void close() throws IOException {
    try (file) {
      if (!pending.isEmpty()) {
        flush();
      }
    }
  }

  /** cmdstanpy misreads a time that has an exponent. */
  private static String plain(double seconds) {
    return BigDecimal.valueOf(seconds).setScale(3, RoundingMode.HALF_UP).toPlainString();
  }

  private void append(double[] values, int from, int count, String separator) {
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        pending.append(separator);
      }
      CsvText.appendNumber(pending, values[from + i]);
    }
  }

  private void endLine() throws IOException {
    pending.append('\n');
    if (pending.length() >= BUFFERED) {
      flush();
    }
  }
}
