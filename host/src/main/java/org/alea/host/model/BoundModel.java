package org.alea.host.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Views;
import org.alea.binding.BindingMessages;
import org.alea.binding.Labels;
import org.alea.binding.Observed;

/**
 * A model with what its loading found.
 *
 * @param model the model
 * @param remarks what the language and the binding of the data have to tell
 * @param includes the files that the source included
 * @param usesSeed whether another seed might give another model
 * @param labels what the elements of its variables stand for
 * @param observed the data that it replicates
 * @param undefined the variables that mean nothing, each with the inputs that it lacks
 */
public record BoundModel(
    Model model,
    BindingMessages remarks,
    List<Path> includes,
    boolean usesSeed,
    Labels labels,
    Observed observed,
    Map<String, Set<String>> undefined) {
  /** The same findings with a model that is derived from this one. */
  public BoundModel with(Model other) {
    return new BoundModel(other, remarks, includes, usesSeed, labels, observed, undefined);
  }

  /** A model's views, unless it has none. */
  public static Views views(Model model) {
    return model
        .capability(Views.class)
        .orElseThrow(
            () -> new InputException("this model does not tell its prior from its likelihood"));
  }
}
