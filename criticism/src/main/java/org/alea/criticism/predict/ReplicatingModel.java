package org.alea.criticism.predict;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Evaluator;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.api.Views;
import org.alea.binding.Observed;
import org.alea.host.counting.ForwardingModel;
import org.alea.host.model.BoundModel;
import org.jspecify.annotations.Nullable;

/** A model whose draws end with {@code NAME_rep} for each variable that it observes. */
final class ReplicatingModel extends ForwardingModel {
  /** The variables that have an element for each group. */
  final Set<String> byGroup;

  /** Why observations are not drawn, if they are not. */
  final List<String> notes = new ArrayList<>();

  private final List<Variable> variables;
  private Views.@Nullable Replicates replicates;

  /** For each added column, its place among those of the replicates. */
  private int[] places = {};

  /** Takes the inputs whose values only fill their place. */
  ReplicatingModel(Model model, Set<String> standIns, Set<String> byGroup, boolean priorOnly) {
    super(model);
    this.byGroup = byGroup;
    variables = new ArrayList<>(model.variables());
    try {
      Views views = BoundModel.views(model);
      Views.Replicates found =
          priorOnly || !standIns.isEmpty() ? views.simulations() : views.replicates();
      if (!priorOnly && !standIns.isEmpty()) {
        requireIntegersOfRows(found);
      }
      add(found, standIns);
    } catch (InputException e) {
      if (variables.stream().noneMatch(variable -> Observed.isReplicate(variable.name()))) {
        notes.add(Objects.requireNonNull(e.getMessage()));
      }
    }
  }

  /** New rows get labels of their own, but an integer that all rows share is the fit's to tell. */
  private void requireIntegersOfRows(Views.Replicates found) {
    for (Variable it : model.variables()) {
      if (it.isSummedOut()
          && (it.dims().length == 0
              || found.variables().stream()
                  .noneMatch(rows -> rows.dims().length > 0 && rows.dims()[0] == it.dims()[0]))) {
        throw new InputException(
            "'"
                + it.name()
                + "' is drawn given the observations, so the new data must have those too");
      }
    }
  }

  private void add(Views.Replicates found, Set<String> standIns) {
    Set<String> lacking = new TreeSet<>(found.inputs().orElse(standIns));
    lacking.retainAll(standIns);
    Set<String> own = variables.stream().map(Variable::name).collect(Collectors.toSet());
    IntStream.Builder columns = IntStream.builder();
    int first = 0;
    for (Variable observed : found.variables()) {
      String name = observed.name() + "_rep";
      if (own.contains(name) || own.contains(observed.name() + "rep")) {
        first += observed.size();
        continue;
      }
      if (lacking.isEmpty()) {
        variables.add(Variable.of(name, Variable.Role.GENERATED, observed.dims()));
        IntStream.range(first, first + observed.size()).forEach(columns);
        replicates = found;
      } else {
        notes.add(lack(name, lacking));
      }
      first += observed.size();
    }
    places = columns.build().toArray();
  }

  /** Why a variable can't be predicted without some inputs. */
  static String lack(String name, Set<String> inputs) {
    return "'%s' depends on %s, which the new data lacks (--reuse takes the fit's, row for row)"
        .formatted(name, String.join(", ", inputs));
  }

  @Override
  public List<Variable> variables() {
    return variables;
  }

  @Override
  public List<String> columns() {
    return variables.stream().flatMap(variable -> variable.columns().stream()).toList();
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    return model.capability(type);
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return model.open(jacobian);
  }

  /** For one thread: writes the added columns at the end of a draw. */
  Views.Replicates.Generator openReplicates() {
    if (replicates == null) {
      return (_, _, _) -> true;
    }
    Views.Replicates.Generator generator = replicates.open();
    double[] drawn = new double[replicates.variables().stream().mapToInt(Variable::size).sum()];
    return (position, random, draw) -> {
      boolean ended = generator.draw(position, random, drawn);
      for (int i = 0; i < places.length; i++) {
        draw[draw.length - places.length + i] = drawn[places[i]];
      }
      return ended;
    };
  }
}
