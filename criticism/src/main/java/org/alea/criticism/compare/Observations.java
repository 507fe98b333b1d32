package org.alea.criticism.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.alea.api.DataValue;
import org.alea.api.Views;
import org.alea.binding.BoundData;
import org.alea.host.summary.StoredFit;

/** What the rows of a fit's log likelihood stand for, as far as its program shows. */
public final class Observations {
  private final StoredFit fit;
  private final Views.Pointwise view;

  /** For a fit whose model has this view. */
  public Observations(StoredFit fit, Views.Pointwise view) {
    this.fit = fit;
    this.view = view;
  }

  /** A row as the user knows it: {@code y.7 in trees.csv, row 8 (site Oak Hill)}. */
  public String name(int index) {
    Views.Pointwise.Row row = view.row(index);
    if (row.variable().isEmpty() || row.element() < 0) {
      return "observation " + (index + 1) + (row.line() > 0 ? ", of line " + row.line() : "");
    }
    BoundData bound = fit.program().bound();
    int[] dims =
        bound
            .data()
            .find(row.variable())
            .map(DataValue::dims)
            .filter(it -> it.length > 1)
            .orElse(new int[] {Integer.MAX_VALUE});
    StringBuilder name = new StringBuilder();
    for (int i = dims.length - 1, rest = row.element(); i >= 0; rest /= dims[i--]) {
      name.insert(0, "." + (rest % dims[i] + 1));
    }
    return row.variable()
        + name
        + bound.places().row(row.variable(), row.element()).map(" in "::concat).orElse("");
  }

  /** The rows in the order of the data, whichever statements observe them. */
  int[] inOrderOfData() {
    Map<String, Integer> variables = new HashMap<>();
    long[] keys = new long[view.rows()];
    Arrays.setAll(
        keys,
        i ->
            ((long) variables.computeIfAbsent(view.row(i).variable(), _ -> variables.size()) << 32)
                + view.row(i).element());
    return IntStream.range(0, keys.length)
        .boxed()
        .sorted(Comparator.comparingLong(i -> keys[i]))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** The outcomes of some rows; NaN where one is not known. */
  double[] values(int[] rows) {
    return Arrays.stream(rows).mapToDouble(i -> view.row(i).value()).toArray();
  }
}
