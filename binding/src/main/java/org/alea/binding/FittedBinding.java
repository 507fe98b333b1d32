package org.alea.binding;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.Options;

/**
 * What new data has to keep of the data to which a model was fitted.
 *
 * @param options the fit's, whose bindings hold wherever the new tables have their columns
 * @param levels the fit's labels, by the size that counts them
 * @param free the sizes that no parameter depends on, whose labels may be new
 * @param growing the sizes of parameters, to whose labels new ones may be added
 */
public record FittedBinding(
    Options options, Map<String, List<String>> levels, Set<String> free, Set<String> growing) {
  List<String> labels(String size) {
    return free.contains(size) ? List.of() : levels.getOrDefault(size, List.of());
  }
}
