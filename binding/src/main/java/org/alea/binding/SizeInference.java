package org.alea.binding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.jspecify.annotations.Nullable;

/** Works out the sizes that declarations name from the values that have those sizes. */
final class SizeInference {
  private record Found(int size, String where) {}

  private final List<Declaration> inputs;
  private final Data data;
  private final Map<String, Found> found = new LinkedHashMap<>();

  /** Notes the sizes of the values in {@code data}, which {@code describe} explains to a user. */
  SizeInference(
      List<Declaration> inputs, Data data, BiFunction<Declaration, Integer, String> describe) {
    this.inputs = inputs;
    this.data = data;
    for (Declaration input : inputs) {
      int[] dims = data.find(input.name()).map(DataValue::dims).orElse(new int[0]);
      for (int i = 0; i < dims.length && dims.length == input.sizes().size(); i++) {
        add(input.sizes().get(i), dims[i], describe.apply(input, i));
      }
    }
  }

  /** Notes one more size, which must agree with the others of its name. */
  void add(String name, int size, String where) {
    if (!isScalarInput(name)) {
      return;
    }
    Found earlier = find(name);
    if (earlier != null && earlier.size != size) {
      throw new InputException(
          "'%s' is %d %s, but %d %s".formatted(name, earlier.size, earlier.where, size, where));
    }
    found.putIfAbsent(name, new Found(size, where));
  }

  /** Whether a size is an input that has no value yet. */
  boolean lacks(String name) {
    return isScalarInput(name) && !found.containsKey(name) && data.find(name).isEmpty();
  }

  private boolean isScalarInput(String name) {
    return inputs.stream().anyMatch(input -> input.name().equals(name) && input.sizes().isEmpty());
  }

  private @Nullable Found find(String name) {
    OptionalInt given = BoundData.integer(data, name);
    return given.isPresent()
        ? new Found(given.getAsInt(), "in " + data.source(name))
        : found.get(name);
  }

  /** The sizes that the data did not give. */
  Map<String, DataValue> workedOut() {
    Map<String, DataValue> values = new LinkedHashMap<>();
    found.forEach((name, each) -> values.put(name, DataValue.of(each.size)));
    values.keySet().removeAll(data.names());
    return values;
  }
}
