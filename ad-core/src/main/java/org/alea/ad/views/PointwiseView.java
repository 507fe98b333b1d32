package org.alea.ad.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.define.Factor;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.Flow;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.api.Views;
import org.jspecify.annotations.Nullable;

/** The log likelihood of each row. Its rows are counted by a run of what the data decides. */
public final class PointwiseView {
  private final FactoredProgram likelihood;
  private final Flow flow;
  private final Function<Procedure, List<Buffer>> runner;
  private final int[] capacities;
  private final int[] starts;
  private final List<PointwiseWriter.Group> groups;
  private double @Nullable [] places;

  /** The data that enters an outcome through some function. */
  private final Set<Buffer> transformed = new HashSet<>();

  /**
   * Counts the rows.
   *
   * @param runner runs a procedure that has no inputs
   */
  public PointwiseView(FactoredProgram likelihood, Function<Procedure, List<Buffer>> runner) {
    this.likelihood = likelihood;
    this.runner = runner;
    flow = new Flow(likelihood);
    PointwiseWriter counter = new PointwiseWriter(likelihood, flow, RowList.Mode.COUNT, _ -> 0);
    groups = counter.groups;
    List<Expr> wanted = new ArrayList<>();
    counter.lists.forEach(list -> wanted.add(list.longest));
    groups.forEach(group -> wanted.add(group.rows().count));
    Buffer output = new Buffer("counts", true, wanted.size());
    Procedure counting =
        counter.finish(
            output,
            code -> {
              for (int i = 0; i < wanted.size(); i++) {
                code.emit(new Stmt.Store(output, Expr.of(i), wanted.get(i)));
              }
            });
    int[] counts = runner.apply(counting).getFirst().ints();
    capacities = Arrays.copyOf(counts, counter.lists.size());
    starts = new int[groups.size() + 1];
    for (int i = 0; i < groups.size(); i++) {
      starts[i + 1] = starts[i] + counts[capacities.length + i];
    }
  }

  public int rows() {
    return starts[groups.size()];
  }

  /** From a position to the rows. */
  public Procedure procedure() {
    return write(RowList.Mode.VALUES);
  }

  private Procedure write(RowList.Mode mode) {
    PointwiseWriter writer = new PointwiseWriter(likelihood, flow, mode, i -> capacities[i]);
    Buffer output = new Buffer("log likelihood", false, rows());
    return writer.finish(
        output,
        code -> {
          for (int i = 0; i < groups.size(); i++) {
            RowList rows = writer.groups.get(i).rows();
            Expr start = Expr.of(starts[i]);
            Expr count = Expr.of(starts[i + 1] - starts[i]);
            code.setSite(groups.get(i).site());
            code.require(rows.count.eq(count), "the number of observations depends on parameters");
            code.loop(
                count, k -> code.emit(new Stmt.Store(output, start.plus(k), rows.values.at(k))));
          }
        });
  }

  /** What a row stands for. */
  public synchronized Views.Pointwise.Row row(int index) {
    if (places == null) {
      places = runner.apply(write(RowList.Mode.PLACES)).getFirst().reals();
      for (Stmt.Factor each : flow.factors()) {
        Factor factor = Factor.of(each);
        if (factor.isDensity()
            && flow.context(each).factor() == null
            && Generator.memory(likelihood, factor, flow) == null) {
          transformed.addAll(flow.of(factor.outcome()).values);
        }
      }
    }
    int group = 0;
    while (starts[group + 1] <= index) {
      group++;
    }
    Buffer observed = groups.get(group).observed();
    int element = (int) places[index];
    double value =
        observed == null || element < 0 || transformed.contains(observed)
            ? Double.NaN
            : observed.isInteger() ? observed.ints()[element] : observed.reals()[element];
    return new Views.Pointwise.Row(
        groups.get(group).site().line(), observed == null ? "" : observed.name(), element, value);
  }
}
