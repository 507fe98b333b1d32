package org.alea.host.stages;

import java.nio.file.Path;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.EarlierFit;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Registry;
import org.alea.api.Stage;
import org.alea.host.model.ConfiguredRegistry;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;

/**
 * What a stage that a plugin supplies is given.
 *
 * @param name for its messages
 * @param data its values
 * @param options with a seed
 * @param inputs its files, and the folders of the stages that it needs
 * @param folder its own
 * @param session the plugins, the console and the cancellation
 */
public record StageContext(
    String name, Data data, Options options, Map<String, Path> inputs, Path folder, Session session)
    implements Stage.Context {
  @Override
  public EarlierFit fit(String input) {
    Path fit = inputs.get(input);
    if (fit == null) {
      throw new InputException("'" + input + "' is not among the stages that '" + name + "' needs");
    }
    return new StoredFit(fit, session).with(options);
  }

  @Override
  public RandomStreams streams() {
    return new RandomStreams(ModelOptions.seed(options), 0);
  }

  @Override
  public int threads() {
    return options.get(ModelOptions.THREADS);
  }

  @Override
  public Registry registry() {
    return new ConfiguredRegistry(session.catalog(), options);
  }

  @Override
  public void progress(long done, long total) {
    session.cancellation().check();
    session.console().progress(name, done, total);
  }

  @Override
  public void note(String text) {
    session.console().note(name + ": " + text);
  }
}
