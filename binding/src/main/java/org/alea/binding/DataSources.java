package org.alea.binding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.formats.table.Names;
import org.alea.formats.table.TableReader;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/**
 * All that a user gave as data. What needs no declarations is read at once, and tables wait until
 * it is known which of their columns are wanted.
 */
public final class DataSources {
  private final List<Path> tables = new ArrayList<>();
  private final Registry registry;
  private final Options options;
  private final Data set;
  private final Data given;
  private final boolean onlyFiles;

  /** Reads the files that are not tables, and joins them with the values and {@code --set}. */
  public DataSources(List<Path> files, Data values, Registry registry, Options options) {
    this.registry = registry;
    this.options = options;
    List<Path> others = new ArrayList<>();
    for (Path file : files) {
      (DataFiles.reader(file, registry) instanceof TableReader ? tables : others).add(file);
    }
    set = DataOptions.values(options);
    given = DataFiles.read(others, registry, options).merge(values).merge(set);
    onlyFiles = set.names().isEmpty() && values.names().isEmpty();
  }

  /** The data for these inputs. For none, as with a Java model, every column is a variable. */
  public BoundData bind(List<Declaration> inputs) {
    return bind(inputs, null);
  }

  /** The same where the options were given for another program, so that some may not apply. */
  public BoundData bindSome(List<Declaration> inputs) {
    Map<String, ColumnBinding> own = ColumnBinding.parse(options.get(DataOptions.BIND));
    if (inputs.isEmpty()) {
      return undeclared(own);
    }
    own.keySet().retainAll(inputs.stream().map(Declaration::name).toList());
    return tabled(inputs, own, Map.of(), null);
  }

  /** The same, in a way that suits an earlier fit. */
  public BoundData bind(List<Declaration> inputs, @Nullable FittedBinding earlier) {
    Map<String, ColumnBinding> own = ColumnBinding.parse(options.get(DataOptions.BIND));
    if (inputs.isEmpty()) {
      return undeclared(own);
    }
    BoundData.requireDeclared("set", set.names(), inputs);
    BoundData.requireDeclared("bind", own.keySet(), inputs);
    if (tables.isEmpty() && onlyFiles && own.isEmpty() && earlier == null) {
      // Stan's own format states its sizes, and one that is missing is a mistake.
      return new BoundData(given, Map.of(), new BindingMessages(), "");
    }
    Map<String, ColumnBinding> inherited =
        earlier == null ? Map.of() : ColumnBinding.parse(earlier.options().get(DataOptions.BIND));
    return tabled(inputs, own, inherited, earlier);
  }

  private BoundData tabled(
      List<Declaration> inputs,
      Map<String, ColumnBinding> own,
      Map<String, ColumnBinding> inherited,
      @Nullable FittedBinding earlier) {
    Map<String, ColumnBinding> bindings = new LinkedHashMap<>(inherited);
    bindings.putAll(own);
    List<Headers> headers = open(inputs, bindings);
    inherited.forEach(
        (name, binding) -> {
          if (!own.containsKey(name) && !isMentioned(binding, headers)) {
            bindings.remove(name);
          }
        });
    ColumnMatcher matching = new ColumnMatcher(inputs, bindings, given.names());
    List<VariableReader> readings =
        headers.stream().flatMap(each -> matching.in(each).stream()).toList();
    bindings.forEach(
        (name, binding) -> {
          if (readings.stream().noneMatch(reading -> reading.input.name().equals(name))) {
            throw ColumnMatcher.unmatched(name, binding, headers);
          }
        });
    return new DataAssembler(inputs, headers, readings, earlier).join(given);
  }

  private static boolean isMentioned(ColumnBinding binding, List<Headers> headers) {
    return binding.columns().stream()
        .anyMatch(
            name -> !name.equals("1") && headers.stream().anyMatch(t -> !t.bound(name).isEmpty()));
  }

  private List<Headers> open(List<Declaration> inputs, Map<String, ColumnBinding> bindings) {
    Set<String> expected = new HashSet<>();
    inputs.forEach(input -> expected.add(Names.fold(input.name())));
    bindings.values().forEach(each -> each.columns().forEach(c -> expected.add(Names.fold(c))));
    List<Headers> headers = new ArrayList<>();
    for (Path file : tables) {
      try {
        TableReader reader = (TableReader) DataFiles.reader(file, registry);
        headers.add(new Headers(reader.open(file, expected, options)));
      } catch (IOException e) {
        throw Failure.unreadable(file, e);
      }
    }
    return headers;
  }

  private BoundData undeclared(Map<String, ColumnBinding> bindings) {
    Data all = DataFiles.read(tables, registry, options);
    if (bindings.isEmpty()) {
      return new BoundData(all.merge(given), Map.of(), new BindingMessages(), "");
    }
    List<Declaration> inputs = new ArrayList<>();
    bindings.forEach(
        (name, binding) -> {
          boolean matrix =
              binding.columns().size() > 1 || binding.columns().getFirst().contains("*");
          inputs.add(
              new Declaration(
                  name,
                  binding.verbatim() ? Declaration.Kind.INDEX : Declaration.Kind.REAL,
                  Collections.nCopies(matrix ? 2 : 1, ""),
                  "",
                  Set.of()));
        });
    BoundData bound = tabled(inputs, bindings, Map.of(), null);
    Map<String, DataValue> others = new LinkedHashMap<>();
    all.names().forEach(name -> others.put(name, all.find(name).orElseThrow()));
    others.keySet().removeAll(bindings.keySet());
    Data data = bound.data().merge(Data.of(all.source(), others));
    return new BoundData(data, bound.levels(), bound.remarks(), "");
  }
}
