package org.alea.parquet;

import dev.hardwood.InputFile;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.schema.ColumnProjection;
import dev.hardwood.schema.ColumnSchema;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.alea.api.InputException;
import org.alea.formats.table.Column;
import org.alea.formats.table.Names;
import org.alea.formats.table.Table;

/**
 * A Parquet file, of which only the footer has been read.
 *
 * @param file as the user named it
 * @param leaves the first stored column of each top-level field
 * @param frame what the footer says of the data frame that was saved
 * @param rows as the footer counts them
 */
record ParquetTable(Path file, List<ColumnSchema> leaves, FrameTypes frame, int rows)
    implements Table {
  private static final int BATCH_ROWS = 8_192;
  private static final int MOST_ROWS = Integer.MAX_VALUE - 8;
  private static final Set<CompressionCodec> CODECS =
      EnumSet.of(
          CompressionCodec.UNCOMPRESSED,
          CompressionCodec.SNAPPY,
          CompressionCodec.ZSTD,
          CompressionCodec.GZIP);

  /** Held here, since a logger that nobody holds forgets its level. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("dev.hardwood");

  static {
    LIBRARY_LOG.setLevel(Level.SEVERE);
  }

  private interface Reading<T> {
    T from(ParquetFileReader reader) throws IOException;
  }

  static ParquetTable open(Path file) throws IOException {
    return reading(
        file,
        reader -> {
          long rows = reader.getFileMetaData().numRows();
          if (rows < 0 || rows > MOST_ROWS) {
            throw new InputException(
                "%s: expected at most %d rows, found %d".formatted(file, MOST_ROWS, rows));
          }
          Map<String, ColumnSchema> fields = new LinkedHashMap<>();
          for (ColumnSchema leaf : reader.getFileSchema().getColumns()) {
            String name = leaf.fieldPath().topLevelName();
            if (fields.putIfAbsent(name, leaf) != null && Cells.isFlat(leaf)) {
              throw new InputException(file + ": two columns are named " + Names.quoted(name));
            }
          }
          FrameTypes frame = FrameTypes.of(reader.getFileMetaData().keyValueMetadata());
          return new ParquetTable(file, List.copyOf(fields.values()), frame, (int) rows);
        });
  }

  /** The library tells of a damaged file by exceptions of many types. */
  private static <T> T reading(Path file, Reading<T> work) throws IOException {
    try (ParquetFileReader reader = ParquetFileReader.open(InputFile.of(file))) {
      return work.from(reader);
    } catch (InputException | FileSystemException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      String cause = Objects.requireNonNullElse(e.getMessage(), "it is damaged");
      throw new InputException(file + " can't be read as Parquet: " + cause, e);
    }
  }

  @Override
  public String source() {
    return file.toString();
  }

  @Override
  public List<String> columns() {
    return leaves.stream().map(leaf -> leaf.fieldPath().topLevelName()).toList();
  }

  @Override
  public void read(List<Column> wanted) throws IOException {
    List<Column> readable = new ArrayList<>();
    for (Column column : wanted) {
      Cells.obstacle(leaves.get(column.index()), frame)
          .ifPresentOrElse(why -> column.refuse(0, why), () -> readable.add(column));
    }
    if (!readable.isEmpty() && reading(file, reader -> transfer(reader, readable)) != rows) {
      throw new InputException(
          "%s is damaged: its footer counts %d rows, and its columns do not".formatted(file, rows));
    }
  }

  /** Reads the columns side by side, and counts their rows. */
  private long transfer(ParquetFileReader reader, List<Column> wanted) throws IOException {
    for (Column column : wanted) {
      ColumnSchema leaf = leaves.get(column.index());
      checkCodec(reader, leaf);
      if (frame.ordered().contains(column.name()) && Cells.isText(leaf)) {
        column.ordered(Categories.of(file, leaf, reader.getFileMetaData().rowGroups()));
      }
    }
    String[] names = wanted.stream().map(Column::name).distinct().toArray(String[]::new);
    // A projection takes a dot for a step into a record, so it can't name R's Sepal.Length.
    boolean all = Arrays.stream(names).anyMatch(name -> name.contains("."));
    ColumnProjection projection = all ? ColumnProjection.all() : ColumnProjection.columns(names);
    long done = 0;
    try (ColumnReaders batches =
        reader.buildColumnReaders(projection).batchSize(BATCH_ROWS).build()) {
      while (batches.nextBatch() && (done += batches.getRecordCount()) <= rows) {
        for (Column column : wanted) {
          ColumnReader batch =
              all
                  ? batches.getColumnReader(leaves.get(column.index()).columnIndex())
                  : batches.getColumnReader(column.name());
          new Cells(batch, column, (int) done - batch.getRecordCount()).transfer();
        }
      }
    }
    return done;
  }

  private void checkCodec(ParquetFileReader reader, ColumnSchema leaf) {
    for (RowGroup group : reader.getFileMetaData().rowGroups()) {
      CompressionCodec codec = group.columns().get(leaf.columnIndex()).metaData().codec();
      if (!CODECS.contains(codec)) {
        throw new InputException(
            "%s is compressed with %s; save it with Snappy, Zstandard or gzip"
                .formatted(file, codec));
      }
    }
  }
}
