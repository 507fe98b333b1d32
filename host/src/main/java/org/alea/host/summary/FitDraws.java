package org.alea.host.summary;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.formats.StanCsv;
import org.alea.host.run.RunFolder;
import org.alea.work.Failure;
import org.alea.work.Spelling;

/** The draws of a finished run folder in memory, by column or as a variable's data. */
public final class FitDraws {
  /** A scalar or an element of a container: not the algorithm's, a tuple's or a complex part. */
  private static final Pattern RECTANGULAR = Pattern.compile("[^.:]+(?<!__)(\\.\\d+)*");

  private final List<StanCsv> chains;
  private final Map<String, Integer> indices = new LinkedHashMap<>();
  private final Map<String, List<String>> variables = new LinkedHashMap<>();

  private FitDraws(List<StanCsv> chains) {
    this.chains = chains;
    for (String column : chains.getFirst().columns()) {
      indices.put(column, indices.size());
      if (RECTANGULAR.matcher(column).matches()) {
        variables.computeIfAbsent(column.split("\\.", 2)[0], _ -> new ArrayList<>()).add(column);
      }
    }
  }

  /** Reads every chain. */
  public static FitDraws read(Path folder) {
    List<StanCsv> chains = new ArrayList<>();
    for (Path file : RunFolder.results(folder)) {
      try {
        chains.add(StanCsv.read(file));
      } catch (IOException e) {
        throw Failure.unreadable(file, e);
      }
    }
    if (chains.isEmpty()) {
      throw new InputException(folder + " holds no CSV files of draws");
    }
    return new FitDraws(chains);
  }

  /** The header. */
  public List<String> columns() {
    return chains.getFirst().columns();
  }

  /** The variables that are scalars or rectangular containers. */
  public Set<String> variables() {
    return variables.keySet();
  }

  /** One column, chain after chain. */
  public double[] column(String name) {
    Integer index = indices.get(name);
    if (index == null) {
      throw new InputException(
          "the fit has no column '" + name + "'" + Spelling.suggestion(name, indices.keySet()));
    }
    double[] all = new double[rows()];
    int at = 0;
    for (StanCsv chain : chains) {
      System.arraycopy(chain.values()[index], 0, all, at, chain.rows());
      at += chain.rows();
    }
    return all;
  }

  /** One column, with an array for each chain. */
  public double[][] byChain(String name) {
    double[] all = column(name);
    double[][] parts = new double[chains.size()][];
    for (int i = 0, from = 0; i < parts.length; from += parts[i++].length) {
      parts[i] = Arrays.copyOfRange(all, from, from + chains.get(i).rows());
    }
    return parts;
  }

  private int rows() {
    return chains.stream().mapToInt(StanCsv::rows).sum();
  }

  /** A variable's means, in its own shape. */
  public DataValue mean(String variable) {
    return reduce(variable, FitDraws::meanOf);
  }

  /** A variable's standard deviations, in its own shape. */
  public DataValue sd(String variable) {
    return reduce(variable, FitDraws::sdOf);
  }

  /** A variable's draws, in its own shape after a first dimension that counts them. */
  public DataValue draws(String variable) {
    List<String> columns = columnsOf(variable);
    int[] dims = subscripts(columns.getLast());
    double[] values = new double[Math.multiplyExact(rows(), columns.size())];
    for (String name : columns) {
      double[] column = column(name);
      int offset = rowMajor(subscripts(name), dims);
      for (int row = 0; row < column.length; row++) {
        values[row * columns.size() + offset] = column[row];
      }
    }
    int[] shape = new int[dims.length + 1];
    shape[0] = rows();
    System.arraycopy(dims, 0, shape, 1, dims.length);
    return DataValue.of(values, shape);
  }

  private DataValue reduce(String variable, ToDoubleFunction<double[]> statistic) {
    List<String> columns = columnsOf(variable);
    int[] dims = subscripts(columns.getLast());
    double[] values = new double[columns.size()];
    for (String name : columns) {
      values[rowMajor(subscripts(name), dims)] = statistic.applyAsDouble(column(name));
    }
    return DataValue.of(values, dims);
  }

  private List<String> columnsOf(String variable) {
    List<String> columns = variables.get(variable);
    if (columns == null) {
      throw new InputException(
          "the fit has no scalar or container '%s'%s"
              .formatted(variable, Spelling.suggestion(variable, variables())));
    }
    return columns;
  }

  private static int[] subscripts(String column) {
    return Arrays.stream(column.split("\\.", -1)).skip(1).mapToInt(Integer::parseInt).toArray();
  }

  private static int rowMajor(int[] subscripts, int[] dims) {
    int offset = 0;
    for (int i = 0; i < dims.length; i++) {
      offset = offset * dims[i] + subscripts[i] - 1;
    }
    return offset;
  }

  private static double meanOf(double[] values) {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }

  private static double sdOf(double[] values) {
    double mean = meanOf(values);
    double squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum();
    return Math.sqrt(squares / (values.length - 1));
  }
}
