package org.alea.spark;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;

/**
 * The sum of the log densities of cached shards. If an executor is lost, Spark makes its shards
 * again from the file, with the same rows in the same order.
 */
final class Cluster {
  /** 64 MB a shard, which compiling makes about three times as much. */
  private static final long NUMBERS_A_SHARD = 1 << 23;

  private final JavaRDD<Shard> shards;
  private final long count;

  Cluster(DistributedRows rows, ShardCompiler compiler, int wanted) {
    long cores = rows.frame().sparkSession().sparkContext().defaultParallelism();
    long rounds = Math.ceilDiv(rows.count() * rows.width(), cores * NUMBERS_A_SHARD);
    int width = rows.width();
    shards =
        rows.frame()
            .repartition(wanted > 0 ? wanted : Math.toIntExact(cores * rounds))
            .javaRDD()
            .mapPartitions(partition -> shard(partition, width, compiler))
            .persist(StorageLevel.MEMORY_AND_DISK());
    count = shards.count();
  }

  private static Iterator<Shard> shard(Iterator<Row> partition, int width, ShardCompiler compiler) {
    DoubleStream.Builder numbers = DoubleStream.builder();
    partition.forEachRemaining(
        row -> Arrays.stream(DistributedRows.numbers(row, width)).forEach(numbers));
    double[] rows = numbers.build().toArray();
    return (rows.length == 0 ? List.<Shard>of() : List.of(new Shard(compiler, rows))).iterator();
  }

  /** The partitions that hold any rows. */
  long shards() {
    return count;
  }

  /** Each gradient is one Spark job. The driver adds its results in the order of the shards. */
  Evaluator open(boolean jacobian) {
    return new Evaluator() {
      @Override
      public double logDensityGradient(double[] position, double[] gradient) {
        Arrays.fill(gradient, 0);
        double total = 0;
        for (Shard.Evaluation result : ask(shards, position, jacobian, false)) {
          total += result.logDensity();
          Arrays.setAll(gradient, i -> gradient[i] + result.gradient()[i]);
        }
        return total;
      }

      @Override
      public String rejection(double[] position) {
        return ask(shards, position, jacobian, true).stream()
            .map(Shard.Evaluation::rejection)
            .filter(reason -> !reason.isEmpty())
            .findFirst()
            .orElseGet(() -> Evaluator.super.rejection(position));
      }
    };
  }

  private static List<Shard.Evaluation> ask(
      JavaRDD<Shard> shards, double[] position, boolean jacobian, boolean explain) {
    List<Shard.Evaluation> results =
        shards.map(shard -> shard.evaluate(position, jacobian, explain)).collect();
    for (Shard.Evaluation result : results) {
      if (!result.error().isEmpty()) {
        throw new InputException(result.error());
      }
    }
    return results;
  }
}
