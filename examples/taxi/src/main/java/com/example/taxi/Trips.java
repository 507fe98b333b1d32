package com.example.taxi;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.api.InputException;

/**
 * The usable trips of a file in the layout of the Porto data.
 *
 * @param degrees for each trip, {@link #NUMBERS} numbers: longitude and latitude at equal times
 * @param minutes the duration of each
 * @param rows the row of data that each came from, counted from 0
 * @param skipped how many rows gave no trip, for each {@link Skip}
 */
record Trips(double[] degrees, double[] minutes, int[] rows, int[] skipped) {
  static final int NUMBERS = 100;
  static final int MOST = Integer.MAX_VALUE / NUMBERS;
  static final double SECONDS_APART = 15;
  static final double KM_PER_DEGREE = 111.195;

  /** Reads a file once. The points wait in a scratch file until their number is known. */
  static Trips read(Path file, Path scratch, IntConsumer progress) throws IOException {
    try (CsvReader<CsvRecord> csv = CsvReader.builder().detectBomHeader(true).ofCsvRecord(file);
        FileChannel spool =
            FileChannel.open(
                scratch,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
      Reading reading = new Reading(file, spool);
      Iterator<CsvRecord> records = csv.iterator();
      reading.header(records.hasNext() ? records.next().getFields() : List.of());
      for (int row = 0; records.hasNext(); row++) {
        progress.accept(row);
        reading.row(row, records.next());
      }
      return reading.trips();
    } catch (CsvParseException e) {
      String cause = e.getCause() == null ? "" : ": " + e.getCause().getMessage();
      throw new InputException(file + ": " + e.getMessage() + cause, e);
    }
  }

  int count() {
    return minutes.length;
  }

  private static final class Reading {
    private final Path file;
    private final FileChannel spool;
    private final ByteBuffer block = ByteBuffer.allocate(1000 * NUMBERS * Double.BYTES);
    private final Polyline polyline = new Polyline();
    private final double[] pairs = new double[NUMBERS];
    private final DoubleStream.Builder minutes = DoubleStream.builder();
    private final IntStream.Builder rows = IntStream.builder();
    private final int[] skipped = new int[Skip.values().length];
    private int pointsColumn;
    private int gapsColumn;

    Reading(Path file, FileChannel spool) {
      this.file = file;
      this.spool = spool;
    }

    void header(List<String> names) {
      List<String> plain = names.stream().map(n -> n.strip().toUpperCase(Locale.ROOT)).toList();
      pointsColumn = plain.indexOf("POLYLINE");
      gapsColumn = plain.indexOf("MISSING_DATA");
      if (pointsColumn < 0) {
        throw new InputException(
            file + ": expected a first line of names between commas, with POLYLINE among them");
      }
    }

    void row(int row, CsvRecord record) throws IOException {
      try {
        polyline.parse(record.getField(pointsColumn));
      } catch (InputException e) {
        throw new InputException(
            "%s, line %d, POLYLINE: %s"
                .formatted(file, record.getStartingLineNumber(), e.getMessage()),
            e);
      }
      if (row == MOST) {
        throw new InputException(file + ": expected at most " + MOST + " trips");
      }
      if (polyline.points() < 2) {
        skipped[(polyline.points() == 0 ? Skip.EMPTY : Skip.ONE_POINT).ordinal()]++;
      } else if (gapsColumn >= 0 && Boolean.parseBoolean(record.getField(gapsColumn).strip())) {
        skipped[Skip.GAPS.ordinal()]++;
      } else {
        rows.add(row);
        minutes.add((polyline.points() - 1) * SECONDS_APART / 60);
        polyline.resample(pairs);
        for (double number : pairs) {
          block.putDouble(number);
        }
        if (!block.hasRemaining()) {
          flush();
        }
      }
    }

    private void flush() throws IOException {
      for (block.flip(); block.hasRemaining(); ) {
        spool.write(block);
      }
      block.clear();
    }

    Trips trips() throws IOException {
      flush();
      double[] degrees = new double[(int) (spool.size() / Double.BYTES)];
      for (int done = 0; done < degrees.length; ) {
        int count = spool.read(block.clear(), (long) done * Double.BYTES) / Double.BYTES;
        block.flip().asDoubleBuffer().get(degrees, done, count);
        done += count;
      }
      return new Trips(degrees, minutes.build().toArray(), rows.build().toArray(), skipped);
    }
  }
}
