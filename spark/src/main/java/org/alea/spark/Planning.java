package org.alea.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Source;
import org.alea.spark.rows.Separation;
import org.alea.stan.model.StanProgram;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Makes the model of a program and a DataFrame: on the driver if the rows collapse, and otherwise
 * on the executors.
 *
 * @param given the data that is not in the rows
 */
record Planning(Source source, StanProgram unit, Data given, CompileSettings settings) {
  /** A job's ten milliseconds, in which the cores would do about so many operations. */
  private static final long OPERATIONS_A_JOB = 10_000_000;

  Model model() {
    Options options = settings.options();
    if (options.get(StanOnSpark.ROWS).isEmpty()) {
      throw new InputException("on Spark, --rows must name the Parquet file or folder of the rows");
    }
    Dataset<Row> file = DistributedRows.read(options.get(StanOnSpark.ROWS));
    RowLayout layout = RowLayout.match(unit.inputs(), given, List.of(file.columns()), options);
    Set<String> columns =
        layout.inputs().stream().map(RowLayout.Input::name).collect(Collectors.toSet());
    Separation separation = Separation.of(unit, layout.count(), columns);
    DistributedRows rows = new DistributedRows(file, layout.columns());
    Data shared = shared(layout, rows);
    RowSubsets subsets =
        new RowSubsets(
            some -> separation.withoutRowOutputs().load(shared.merge(layout.data(some)), settings),
            rows.first(RowSubsets.SAMPLE));
    subsets.requireAdditive(new RandomStreams(0, 0).stream(0, "additivity"));

    List<String> notes = new ArrayList<>();
    List<WeightedSum.Part> parts;
    long operations;
    Optional<DistributedRows.Groups> groups = rows.grouped(options.get(StanOnSpark.MAX_GROUPS));
    if (groups.isPresent()) {
      parts = subsets.weighted(groups.get());
      int distinct = groups.get().counts().length;
      operations =
          subsets.sample().operationsPerGradient() * Math.ceilDiv(distinct, RowSubsets.SAMPLE);
      notes.add(note(rows, distinct, "groups, which are fitted on the driver"));
    } else {
      ShardCompiler compiler = new ShardCompiler(source, unit.includes(), shared, layout, settings);
      Cluster cluster = new Cluster(rows, compiler, options.get(StanOnSpark.PARTITIONS));
      parts =
          subsets.counting(
              (double) cluster.shards(), List.of(new WeightedSum.Part(1, cluster::open)));
      operations = OPERATIONS_A_JOB;
      notes.add(note(rows, cluster.shards(), "partitions; each gradient is a job on the cluster"));
    }
    List<String> unwritten =
        unit.outputs().stream()
            .map(Declaration::name)
            .filter(separation.rowVariables()::contains)
            .toList();
    if (!unwritten.isEmpty()) {
      notes.add("Not written, as they depend on the rows: " + String.join(", ", unwritten));
    }
    notes.forEach(settings.printer());
    return new SplitModel(
        subsets.sample(), separation.rowVariables(), parts, settings.gradient(), notes, operations);
  }

  private static String note(DistributedRows rows, long count, String what) {
    return String.format(Locale.ROOT, "%,d rows in %,d %s", rows.count(), count, what);
  }

  /** The inputs that every subset has alike, with the sizes that the columns imply. */
  private Data shared(RowLayout layout, DistributedRows rows) {
    Map<String, DataValue> values = new LinkedHashMap<>();
    for (Declaration input : unit.inputs()) {
      if (given.names().contains(input.name())) {
        values.put(input.name(), given.require(input.name()));
      }
    }
    DataValue count = values.remove(layout.count());
    if (count != null && !Arrays.equals(count.reals(), new double[] {(double) rows.count()})) {
      throw new InputException(
          "'%s' is given in %s, but --rows has %d rows"
              .formatted(layout.count(), given.source(layout.count()), rows.count()));
    }
    for (RowLayout.Input bound : layout.inputs()) {
      Declaration input =
          unit.inputs().stream().filter(i -> i.name().equals(bound.name())).findAny().orElseThrow();
      if (bound.matrix()) {
        values.putIfAbsent(input.sizes().getLast(), DataValue.of(bound.columns().size()));
      }
      double largest = bound.columns().stream().mapToDouble(rows::largest).max().orElseThrow();
      values.putIfAbsent(input.levels(), DataValue.of(largest));
    }
    // Sizes and levels that are not variables have no name.
    values.remove("");
    return Data.of(given.source(), values);
  }
}
