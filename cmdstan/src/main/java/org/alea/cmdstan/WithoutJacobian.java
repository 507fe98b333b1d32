package org.alea.cmdstan;

import java.util.List;
import org.alea.api.Evaluator;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;
import org.alea.host.counting.ForwardingModel;
import org.alea.host.model.BoundModel;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Method;
import org.alea.host.run.Outcome;
import org.alea.host.run.Run;
import org.alea.host.run.Session;

/**
 * A method that fits the density without its Jacobian, whatever its algorithm asks for.
 *
 * @param method the one that does the work
 */
record WithoutJacobian(Method method) implements Method {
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
    BoundModel whole = method.load(request, session);
    return whole.with(
        new ForwardingModel(whole.model()) {
          @Override
          public Evaluator open(boolean jacobian) {
            return model.open(false);
          }
        });
  }

  @Override
  public Outcome run(Run run) {
    return method.run(run);
  }
}
