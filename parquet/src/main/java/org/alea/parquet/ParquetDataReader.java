package org.alea.parquet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.formats.table.Table;
import org.alea.formats.table.TableReader;

/** Parquet files with flat columns, uncompressed or with Snappy, Zstandard or gzip. */
public final class ParquetDataReader implements TableReader {
  /** Made by the service loader. */
  public ParquetDataReader() {}

  @Override
  public String name() {
    return "parquet";
  }

  @Override
  public String description() {
    return "Tables in Apache Parquet files";
  }

  @Override
  public List<String> extensions() {
    return List.of("parquet", "pq");
  }

  @Override
  public Table open(Path file, Set<String> expected, Options options) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(file + ": expected one Parquet file, found a folder or a pipe");
    }
    return ParquetTable.open(file);
  }
}
