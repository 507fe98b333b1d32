package org.alea.spark;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.work.Sha256;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;

/** The columns that a program reads, as numbers on the cluster, and what one pass finds in them. */
final class DistributedRows {
  private final Dataset<Row> frame;
  private final List<String> names;
  private final Row survey;

  /**
   * Distinct rows.
   *
   * @param values each one's numbers
   * @param counts how often each occurs
   */
  record Groups(List<double[]> values, long[] counts) {}

  DistributedRows(Dataset<Row> file, List<String> names) {
    this.names = names;
    frame =
        file.select(
            IntStream.range(0, names.size())
                .mapToObj(i -> number(file, names.get(i)).as("c" + i))
                .toArray(Column[]::new));
    List<Column> figures = new ArrayList<>();
    for (Column column : columns()) {
      figures.addAll(List.of(functions.count(column), functions.max(column)));
    }
    figures.add(functions.approx_count_distinct(functions.xxhash64(columns())));
    survey = frame.agg(functions.count("*"), figures.toArray(Column[]::new)).first();
    if (count() == 0) {
      throw new InputException("--rows has no rows");
    }
    for (int i = 0; i < names.size(); i++) {
      long missing = count() - survey.getLong(1 + 2 * i);
      if (missing > 0) {
        throw new InputException(
            "--rows, column '%s': %d of %d values are missing"
                .formatted(names.get(i), missing, count()));
      }
    }
  }

  /** Reads Parquet in the running Spark, which is started on this machine's cores if need be. */
  static Dataset<Row> read(String location) {
    SparkConf settings =
        new SparkConf()
            .setIfMissing("spark.master", "local[*]")
            .setIfMissing("spark.app.name", "alea")
            .setIfMissing("spark.log.level", "ERROR");
    try {
      return SparkSession.builder().config(settings).getOrCreate().read().parquet(location);
    } catch (Exception e) {
      // Scala declares no checked exceptions, so these can't be caught by name.
      if (e instanceof AnalysisException || e instanceof SparkException) {
        throw new InputException(location + ": Spark can't read it: " + e.getMessage(), e);
      }
      throw e;
    }
  }

  /** A digest of the name, length and time of each file at a location. No row is read. */
  static String stamp(String location) {
    Dataset<Row> rows = read(location);
    Configuration settings = rows.sparkSession().sparkContext().hadoopConfiguration();
    StringBuilder files = new StringBuilder();
    try {
      for (String name : Arrays.stream(rows.inputFiles()).sorted().toList()) {
        Path file = new Path(URI.create(name));
        FileStatus status = file.getFileSystem(settings).getFileStatus(file);
        files.append(List.of(file.getName(), status.getLen(), status.getModificationTime()));
      }
    } catch (IOException e) {
      throw new InputException(location + ": Spark can't list it: " + e.getMessage(), e);
    }
    return Sha256.of(files.toString());
  }

  private static Column number(Dataset<Row> file, String name) {
    if (name.equals(RowLayout.ONES) && !List.of(file.columns()).contains(name)) {
      return functions.lit(1.0);
    }
    DataType type = file.schema().apply(name).dataType();
    if (!(type instanceof NumericType || type instanceof BooleanType)) {
      throw new InputException(
          "--rows, column '%s': expected numbers, found %s".formatted(name, type.simpleString()));
    }
    return file.col("`" + name.replace("`", "``") + "`").cast("double");
  }

  private Column[] columns() {
    return Arrays.stream(frame.columns()).map(functions::col).toArray(Column[]::new);
  }

  long count() {
    return survey.getLong(0);
  }

  int width() {
    return names.size();
  }

  double largest(String name) {
    return survey.getDouble(2 + 2 * names.indexOf(name));
  }

  Dataset<Row> frame() {
    return frame;
  }

  /** The first few rows. */
  List<double[]> first(int most) {
    return frame.takeAsList(most).stream().map(row -> numbers(row, width())).toList();
  }

  /** The distinct rows in order, if there are at most so many and they halve the table. */
  Optional<Groups> grouped(int most) {
    long limit = Math.min(most, count() / 2);
    // The estimate has an sd of 5%, and spares a shuffle of a table that won't collapse.
    if (survey.getLong(survey.size() - 1) > 1.25 * limit) {
      return Optional.empty();
    }
    List<Row> groups = frame.groupBy(columns()).count().orderBy(columns()).takeAsList(most + 1);
    if (groups.size() > limit) {
      return Optional.empty();
    }
    return Optional.of(
        new Groups(
            groups.stream().map(row -> numbers(row, width())).toList(),
            groups.stream().mapToLong(row -> row.getLong(width())).toArray()));
  }

  static double[] numbers(Row row, int width) {
    return IntStream.range(0, width).mapToDouble(row::getDouble).toArray();
  }
}
