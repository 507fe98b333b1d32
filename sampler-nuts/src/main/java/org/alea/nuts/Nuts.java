package org.alea.nuts;

import java.io.DataInput;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.alea.api.Chain;
import org.alea.api.ChainSetup;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Sampler;

/** The No-U-Turn sampler. */
public final class Nuts implements Sampler {
  /** Creates the plugin. */
  public Nuts() {}

  @Override
  public String name() {
    return "nuts";
  }

  @Override
  public String description() {
    return "The No-U-Turn sampler, with a metric learned from draws and gradients";
  }

  @Override
  public List<Option<?>> options() {
    return NutsOptions.ALL;
  }

  @Override
  public Chain init(ChainSetup setup, double[] position, RandomGenerator random) {
    return NutsChain.start(setup, position, random);
  }

  @Override
  public Chain restore(ChainSetup setup, DataInput snapshot) throws IOException {
    return NutsChain.restore(setup, snapshot);
  }

  @Override
  public List<String> statistics() {
    return NutsChain.STATISTICS;
  }

  @Override
  public Map<String, String> csvSettings(Options options) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("engaged", String.valueOf(!options.get(NutsOptions.ADAPT).equals("none")));
    settings.put("delta", options.get(NutsOptions.TARGET_ACCEPT).toString());
    settings.put("algorithm", "hmc");
    settings.put("engine", "nuts");
    settings.put("max_depth", options.get(NutsOptions.MAX_DEPTH).toString());
    settings.put("metric", MetricChoice.of(options).isDense() ? "dense_e" : "diag_e");
    settings.put("stepsize", options.get(NutsOptions.STEP_SIZE).toString());
    return settings;
  }
}
