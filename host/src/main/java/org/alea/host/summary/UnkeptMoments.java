package org.alea.host.summary;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.formats.CsvText;
import org.alea.host.run.OutputColumns;
import org.alea.host.run.ResultFile;

/**
 * The mean and sd of each variable that {@code --keep} leaves out, updated draw by draw. They are
 * stored as a {@link ResultFile} with the names {@code VARIABLE.mean} and {@code VARIABLE.sd}.
 */
public final class UnkeptMoments {
  private static final String FILE = "moments.bin";
  private static final String MEAN = ".mean";
  private static final String SD = ".sd";

  /** Welford's recurrence, over a variable's columns from a place in the outputs. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Tally(Variable variable, int from, double[] means, double[] squares) {
    void add(double[] outputs, long count) {
      for (int i = 0; i < means.length; i++) {
        double deviation = outputs[from + i] - means[i];
        means[i] += deviation / count;
        squares[i] += deviation * (outputs[from + i] - means[i]);
      }
    }
  }

  private final List<Tally> tallies = new ArrayList<>();
  private long count;

  /** Follows the variables that these columns leave out. */
  public UnkeptMoments(Model model, OutputColumns columns) {
    int from = 0;
    for (Variable variable : model.variables()) {
      if (!columns.keeps(variable.name())) {
        int size = variable.size();
        tallies.add(new Tally(variable, from, new double[size], new double[size]));
      }
      from += variable.size();
    }
  }

  /** Takes one draw of all the model's columns. */
  public void add(double[] outputs) {
    count++;
    tallies.forEach(tally -> tally.add(outputs, count));
  }

  /** Writes the file, unless every variable was kept. */
  public void write(Path folder) {
    Map<String, DataValue> values = new LinkedHashMap<>();
    for (Tally tally : tallies) {
      double[] sds = Arrays.stream(tally.squares).map(s -> Math.sqrt(s / (count - 1))).toArray();
      values.put(tally.variable.name() + MEAN, shaped(tally.means, tally.variable.dims()));
      values.put(tally.variable.name() + SD, shaped(sds, tally.variable.dims()));
    }
    if (!values.isEmpty()) {
      ResultFile.write(folder.resolve(FILE), Data.of(FILE, values));
    }
  }

  private static DataValue shaped(double[] columns, int[] dims) {
    double[] values = new double[columns.length];
    for (int column = 0; column < columns.length; column++) {
      values[rowMajor(column, dims)] = columns[column];
    }
    return DataValue.of(values, dims);
  }

  /** In columns the first index runs fastest, and in data the last. */
  private static int rowMajor(int column, int[] dims) {
    int offset = 0;
    int rest = column;
    for (int dim : dims) {
      offset = offset * dim + rest % dim;
      rest /= dim;
    }
    return offset;
  }

  /** A variable's {@code mean} or {@code sd}, if the run in a folder has it only in this form. */
  public static Optional<DataValue> find(Path folder, String variable, String statistic) {
    String name = variable + "." + statistic;
    Path file = folder.resolve(FILE);
    return Files.exists(file) ? ResultFile.read(file, name::equals).find(name) : Optional.empty();
  }

  /** A line for each column, at full precision. */
  public static String csv(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      throw new InputException(
          folder + " is not the folder of a variational fit whose --keep left variables out");
    }
    Data stored = ResultFile.read(file);
    StringBuilder text = new StringBuilder("name,mean,sd\n");
    for (String key : stored.names().stream().filter(name -> name.endsWith(MEAN)).toList()) {
      String name = key.substring(0, key.length() - MEAN.length());
      int[] dims = stored.require(key).dims();
      double[] means = stored.require(key).reals();
      double[] sds = stored.require(name + SD).reals();
      int column = 0;
      for (String each : Variable.of(name, Variable.Role.GENERATED, dims).columns()) {
        int at = rowMajor(column++, dims);
        text.append(CsvText.cell(each));
        CsvText.appendNumber(text.append(','), means[at]);
        CsvText.appendNumber(text.append(','), sds[at]);
        text.append('\n');
      }
    }
    return text.toString();
  }
}
