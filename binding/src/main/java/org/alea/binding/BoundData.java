package org.alea.binding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.alea.api.Data;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.work.Spelling;

/**
 * A model's data, with what binding learnt of it.
 *
 * @param data the values
 * @param levels for each size that counts labels or named columns, those in order
 * @param remarks what to tell the user
 * @param columns what the tables have, for a message about what they lack; empty without tables
 * @param standIns the inputs whose values only fill their place
 * @param places where elements stand in the tables
 */
public record BoundData(
    Data data,
    Map<String, List<String>> levels,
    BindingMessages remarks,
    String columns,
    Set<String> standIns,
    RowPlaces places) {
  BoundData(Data data, Map<String, List<String>> levels, BindingMessages remarks, String columns) {
    this(data, levels, remarks, columns, Set.of(), RowPlaces.NONE);
  }

  /** The value of a name, if that is one integer. */
  public static OptionalInt integer(Data data, String name) {
    return data.find(name)
        .filter(value -> value.dims().length == 0 && value.size() == 1)
        .filter(value -> value.firstNonInteger() < 0)
        .map(value -> OptionalInt.of(value.ints()[0]))
        .orElse(OptionalInt.empty());
  }

  /** The outputs that depend on stand-ins, each with those. */
  public Map<String, Set<String>> undefined(List<Declaration> outputs) {
    Map<String, Set<String>> undefined = new LinkedHashMap<>();
    for (Declaration output : outputs) {
      Set<String> lacking = new TreeSet<>(output.reads());
      lacking.retainAll(standIns);
      if (!lacking.isEmpty()) {
        undefined.put(output.name(), lacking);
      }
    }
    return undefined;
  }

  /** Refuses tables that leave inputs without a value, naming them all. */
  public BoundData requireAll(List<Declaration> inputs) {
    List<Declaration> lacking = inputs.stream().filter(this::isLacking).toList();
    if (columns.isEmpty() || lacking.isEmpty()) {
      return this;
    }
    List<String> advice = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Declaration input : lacking) {
      String name = input.name();
      if (lacking.stream().noneMatch(o -> o.sizes().contains(name) || o.levels().equals(name))) {
        names.add("'" + name + "'");
        advice.add(
            switch (input.sizes().size()) {
              case 0 -> "--set " + name + "=VALUE";
              case 1 -> "--bind " + name + "=COLUMN";
              case 2 -> "--bind " + name + "=COLUMN,COLUMN";
              default -> name + " in a JSON file";
            });
      }
    }
    throw new InputException(
        "the model needs %s, which the data lacks; give %s\n%s"
            .formatted(String.join(", ", names), String.join(" ", advice), columns));
  }

  /** A container may be left out if it is empty, which only the model can tell of some. */
  private boolean isLacking(Declaration input) {
    return data.find(input.name()).isEmpty()
        && input.sizes().stream().noneMatch(size -> integer(data, size).orElse(1) == 0)
        && (!input.sizes().contains("") || data.names().isEmpty());
  }

  /** Refuses a name, given for an option, that is not an input. */
  public static void requireDeclared(
      String option, Collection<String> names, List<Declaration> inputs) {
    List<String> declared = inputs.stream().map(Declaration::name).toList();
    for (String name : names) {
      if (!declared.contains(name)) {
        String hint = Spelling.suggestion(name, declared);
        throw new InputException(
            "option '%s': the model's data has no '%s'%s"
                .formatted(
                    option,
                    name,
                    hint.isEmpty() ? "; it has " + String.join(", ", declared) : hint));
      }
    }
  }
}
