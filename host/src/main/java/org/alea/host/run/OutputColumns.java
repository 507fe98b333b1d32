package org.alea.host.run;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.host.model.ModelOptions;
import org.alea.work.Spelling;

/** The columns of a model that {@code --keep} leaves, in the model's order. */
public final class OutputColumns {
  private record ColumnRange(int from, int size) {}

  private final List<ColumnRange> ranges = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final List<String> droppedParameters = new ArrayList<>();
  private final List<String> wanted;
  private int all;
  private int parameters;

  OutputColumns(Model model, String keep) {
    wanted = ModelOptions.words(keep);
    List<String> known = new ArrayList<>();
    for (Variable variable : model.variables()) {
      known.add(variable.name());
      boolean parameter = variable.role() == Variable.Role.PARAMETER;
      if (keeps(variable.name())) {
        ranges.add(new ColumnRange(all, variable.size()));
        names.addAll(variable.columns());
        parameters += parameter ? variable.size() : 0;
      } else if (parameter) {
        droppedParameters.add(variable.name());
      }
      all += variable.size();
    }
    for (String name : wanted) {
      if (!known.contains(name)) {
        String hint = Spelling.suggestion(name, known);
        throw new InputException(
            "option 'keep': the model has no variable '%s'%s"
                .formatted(name, hint.isEmpty() ? "; it has " + String.join(", ", known) : hint));
      }
    }
  }

  /** Whether a variable's columns are written. */
  public boolean keeps(String variable) {
    return wanted.isEmpty() || wanted.contains(variable);
  }

  /** The names of the kept columns. */
  public List<String> names() {
    return names;
  }

  /** How many of the first kept columns are parameters. */
  public int parameters() {
    return parameters;
  }

  /** The parameters that are not kept. */
  public List<String> droppedParameters() {
    return droppedParameters;
  }

  /** An array for {@link org.alea.api.Evaluator#outputs}, which writes every column. */
  public double[] newOutputs() {
    return new double[all];
  }

  /** Copies the kept columns of the outputs into a row, from an offset. */
  public void select(double[] outputs, double[] row, int offset) {
    int at = offset;
    for (ColumnRange range : ranges) {
      System.arraycopy(outputs, range.from, row, at, range.size);
      at += range.size;
    }
  }
}
