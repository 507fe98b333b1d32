package org.alea.criticism.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.api.Program;
import org.alea.binding.BoundData;
import org.alea.binding.DataSources;
import org.alea.binding.FittedBinding;
import org.alea.binding.Labels;
import org.alea.host.model.ModelLoader;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;
import org.jspecify.annotations.Nullable;

/** The data of a prediction: what is newly given, and for the rest the fit's own. */
final class NewData implements ModelLoader.Binder {
  private final FitRequest request;
  private final StoredFit fit;
  private final Session session;

  private @Nullable Data original;
  private final Set<String> standIns = new LinkedHashSet<>();
  private final Set<String> groups = new HashSet<>();
  private List<Declaration> declared = List.of();

  NewData(FitRequest request, StoredFit fit, Session session) {
    this.request = request;
    this.fit = fit;
    this.session = session;
  }

  @Override
  public Program adapt(Program program, Data data) {
    String need = "the centres and scales that the program computes from it";
    return program.forNewData(data, () -> original(program.inputs(), need));
  }

  @Override
  public BoundData bind(List<Declaration> inputs, Supplier<List<Declaration>> outputs) {
    ModelRequest model = request.model();
    Map<String, List<String>> levels = Labels.in(fit.manifest()).levels();
    declared = outputs.get();
    Set<String> free = freeSizes(declared);
    Set<String> growing = new HashSet<>();
    declared.forEach(output -> growing.addAll(output.sizes()));
    growing.removeAll(free);
    BoundData fresh =
        new DataSources(model.dataFiles(), model.values(), session.catalog(), request.options())
            .bind(inputs, new FittedBinding(fit.options(), levels, free, growing));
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
    Data data = fresh.data();
    if (inputs.isEmpty() || !data.names().containsAll(names(inputs))) {
      data = data.merge(newNumbers(inputs, fresh, growing));
      data = data.merge(kept(inputs, data));
    }
    inputs.stream()
        .map(Declaration::levels)
        .filter(size -> !size.isEmpty() && growing.contains(size))
        .forEach(groups::add);
    for (Declaration input : inputs) {
      if (standIns.contains(input.name()) && !Collections.disjoint(input.sizes(), groups)) {
        throw new InputException(
            "the new data has groups that the fit never saw, so it must give '"
                + input.name()
                + "' for all groups");
      }
    }
    BoundData all =
        new BoundData(data, labels, fresh.remarks(), fresh.columns(), standIns, fresh.places());
    return all.requireAll(inputs);
  }

  /** The sizes that grow because an index of plain numbers goes beyond the fit's. */
  private Data newNumbers(List<Declaration> inputs, BoundData fresh, Set<String> growing) {
    Map<String, DataValue> sizes = new LinkedHashMap<>();
    for (Declaration input : inputs) {
      String size = input.levels();
      Optional<DataValue> index = fresh.data().find(input.name()).filter(value -> value.size() > 0);
      if (growing.contains(size) && index.isPresent() && fresh.data().find(size).isEmpty()) {
        int largest = (int) Arrays.stream(index.get().reals()).max().orElseThrow();
        int before = BoundData.integer(original(inputs, size), size).orElse(largest);
        if (largest > before && largest > sizes.getOrDefault(size, DataValue.of(0)).ints()[0]) {
          sizes.put(size, DataValue.of(largest));
          fresh
              .remarks()
              .warning(
                  "%s: the fit saw groups up to %d, so the effects of others are drawn from their prior"
                      .formatted(input.name(), before));
        }
      }
    }
    return Data.of("the sizes worked out", sizes);
  }

  /** The inputs whose values only fill their place. */
  Set<String> standIns() {
    return standIns;
  }

  /** The variables of a draw that have a size which counts groups. */
  Set<String> byGroup() {
    return declared.stream()
        .filter(output -> !Collections.disjoint(output.sizes(), groups))
        .map(Declaration::name)
        .collect(Collectors.toSet());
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
   * The fit's values that the new data doesn't replace. Those that belong to the fit's rows are
   * stood in for, unless the user asks to pair them with the new rows.
   */
  private Data kept(List<Declaration> inputs, Data fresh) {
    List<String> lacking = new ArrayList<>(names(inputs));
    lacking.removeAll(fresh.names());
    Data old = original(inputs, "what the new data lacks: " + String.join(", ", lacking));
    List<String> reused = ModelOptions.words(request.options().get(PredictMethod.REUSE));
    BoundData.requireDeclared(PredictMethod.REUSE.name(), reused, inputs);
    Set<String> newRows = new HashSet<>();
    for (Declaration input : inputs) {
      if (!input.sizes().isEmpty() && fresh.find(input.name()).isPresent()) {
        newRows.add(rowSize(input, fresh));
      }
    }
    Map<String, DataValue> values = new LinkedHashMap<>();
    old.names().forEach(name -> values.put(name, old.find(name).orElseThrow()));
    values.keySet().removeAll(fresh.names());
    for (Declaration input : inputs) {
      DataValue value = values.get(input.name());
      if (value == null || value.dims().length != input.sizes().size()) {
        continue;
      }
      int[] dims = value.dims();
      Arrays.setAll(
          dims, i -> BoundData.integer(fresh, input.sizes().get(i)).orElse(value.dims()[i]));
      boolean resized = !Arrays.equals(dims, value.dims());
      if (resized && reused.contains(input.name())) {
        throw new InputException(
            "option 'reuse': the fit's '%s' has the sizes %s, and the new data needs %s"
                .formatted(input.name(), Arrays.toString(value.dims()), Arrays.toString(dims)));
      }
      boolean ofOldRows =
          dims.length > 0
              && (newRows.contains(rowSize(input, old))
                  || input.sizes().stream().anyMatch(s -> !s.isEmpty() && newRows.contains(s)));
      if (resized || (ofOldRows && !reused.contains(input.name()))) {
        values.remove(input.name());
        if (value.size() > 0) {
          values.put(input.name(), standIn(value, dims));
          standIns.add(input.name());
        }
      }
    }
    return Data.of(old.source(), values);
  }

  /** The name of a container's first size, or its length where it has no name. */
  private static String rowSize(Declaration input, Data data) {
    int[] dims = data.find(input.name()).map(DataValue::dims).orElse(new int[0]);
    return input.sizes().getFirst().isEmpty() && dims.length > 0
        ? Integer.toString(dims[0])
        : input.sizes().getFirst();
  }

  private Data original(List<Declaration> inputs, String need) {
    if (original == null) {
      ModelRequest files;
      try {
        files = fit.request().withData(request.model());
      } catch (InputException e) {
        throw new InputException(e.getMessage() + ", so the fit's data can't supply " + need, e);
      }
      original =
          new DataSources(files.dataFiles(), files.values(), session.catalog(), fit.options())
              .bindSome(inputs)
              .data();
    }
    return original;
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
