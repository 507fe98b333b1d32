package org.alea.host.run;

import java.util.List;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.model.BoundModel;

/**
 * A method that fits a model which is already compiled, whatever its request names.
 *
 * @param method the one that does the work
 * @param model what it fits
 */
public record OnModel(Method method, BoundModel model) implements Method {
  @Override
  public String name() {
    return method.name();
  }

  @Override
  public String description() {
    return method.description();
  }

  @Override
  public Class<? extends Plugin> algorithms() {
    return method.algorithms();
  }

  @Override
  public List<Option<?>> options() {
    return method.options();
  }

  @Override
  public List<Plugin> chosen(Registry registry, Options options) {
    return method.chosen(registry, options);
  }

  @Override
  public List<String> figures() {
    return method.figures();
  }

  @Override
  public BoundModel load(FitRequest request, Session session) {
    return model;
  }

  @Override
  public Outcome run(Run run) {
    return method.run(run);
  }
}
