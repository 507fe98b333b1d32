package org.alea.criticism.predict;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.binding.BoundData;
import org.alea.binding.DataSources;
import org.alea.binding.FittedBinding;
import org.alea.binding.Labels;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.Session;

/** The data of a prediction: what is newly given, and for the rest the fit's own. */
final class NewData {
  private final FitRequest request;
  private final FinishedFit fit;
  private final Session session;

  NewData(FitRequest request, FinishedFit fit, Session session) {
    this.request = request;
    this.fit = fit;
    this.session = session;
  }

  BoundData of(List<Declaration> inputs, Supplier<List<Declaration>> outputs) {
    ModelRequest model = request.model();
    Map<String, List<String>> levels = Labels.in(fit.manifest()).levels();
    Set<String> free = freeSizes(outputs.get());
    BoundData fresh =
        new DataSources(model.dataFiles(), model.values(), session.catalog(), request.options())
            .bind(inputs, new FittedBinding(fit.options(), levels, free));
    if (!model.dataFiles().isEmpty()
        && !inputs.isEmpty()
        && inputs.stream().noneMatch(input -> fresh.data().find(input.name()).isPresent())) {
      throw new InputException(
          "the new data has none of the model's variables: %s\n%s"
              .formatted(
                  inputs.stream().map(Declaration::name).collect(Collectors.joining(", ")),
                  fresh.columns()));
    }
    Map<String, List<String>> labels = new LinkedHashMap<>(levels);
    labels.keySet().removeIf(size -> free.contains(size) && fresh.data().find(size).isPresent());
    labels.putAll(fresh.levels());
    Set<String> standIns = new LinkedHashSet<>();
    Data data = fresh.data();
    if (inputs.isEmpty() || !data.names().containsAll(names(inputs))) {
      data = data.merge(kept(inputs, fresh, standIns));
    }
    BoundData all = new BoundData(data, labels, fresh.remarks(), fresh.columns(), standIns);
    return all.requireAll(inputs);
  }

  private static List<String> names(List<Declaration> declarations) {
    return declarations.stream().map(Declaration::name).toList();
  }

  /** The sizes that only generated quantities have. */
  private Set<String> freeSizes(List<Declaration> outputs) {
    List<String> parameters = Manifest.parameters(fit.folder());
    Set<String> free = new HashSet<>();
    outputs.forEach(output -> free.addAll(output.sizes()));
    for (Declaration output : outputs) {
      if (parameters.contains(output.name())) {
        output.sizes().forEach(free::remove);
      }
    }
    return free;
  }

  /**
   * The fit's values that the new data doesn't replace. Those of another length are stood in for.
   */
  private Data kept(List<Declaration> inputs, BoundData fresh, Set<String> standIns) {
    Data old = original(inputs, fresh);
    Map<String, DataValue> values = new LinkedHashMap<>();
    old.names().forEach(name -> values.put(name, old.find(name).orElseThrow()));
    values.keySet().removeAll(fresh.data().names());
    for (Declaration input : inputs) {
      DataValue value = values.get(input.name());
      if (value == null || value.dims().length != input.sizes().size()) {
        continue;
      }
      int[] dims = value.dims();
      Arrays.setAll(
          dims, i -> BoundData.integer(fresh.data(), input.sizes().get(i)).orElse(value.dims()[i]));
      if (!Arrays.equals(dims, value.dims())) {
        values.remove(input.name());
        if (value.size() > 0) {
          values.put(input.name(), standIn(value, dims));
          standIns.add(input.name());
        }
      } else if (dims.length > 0 && fresh.data().find(input.sizes().getFirst()).isPresent()) {
        fresh
            .remarks()
            .warning(
                "the new data has no '%s', so the fit's own is used, row for row"
                    .formatted(input.name()));
      }
    }
    return Data.of(old.source(), values);
  }

  private Data original(List<Declaration> inputs, BoundData fresh) {
    List<Path> changed = fit.changed("data");
    if (changed.isEmpty()) {
      ModelRequest files = fit.request();
      return new DataSources(files.dataFiles(), Data.empty(), session.catalog(), fit.options())
          .bindSome(inputs)
          .data();
    }
    List<String> lacking = new ArrayList<>(names(inputs));
    lacking.removeAll(fresh.data().names());
    throw new InputException(
        "%s has changed or gone since the fit, so it can't supply what the new data lacks: %s"
            .formatted(changed.getFirst(), String.join(", ", lacking)));
  }

  /**
   * Values that pass the declaration's checks, on which nothing that is written depends: the least
   * element, or the first row, over and over.
   */
  private static DataValue standIn(DataValue old, int[] dims) {
    double[] numbers = old.reals();
    double[] row =
        dims.length == 1
            ? new double[] {Arrays.stream(numbers).min().orElseThrow()}
            : Arrays.copyOf(numbers, numbers.length / old.dims()[0]);
    long size = Arrays.stream(dims).asLongStream().reduce(1, Math::multiplyExact);
    if (size < 0 || size > Integer.MAX_VALUE - 8) {
      throw new InputException("no variable can have the sizes " + Arrays.toString(dims));
    }
    double[] filled = new double[(int) size];
    Arrays.setAll(filled, i -> row[i % row.length]);
    return DataValue.of(filled, dims);
  }
}
