package org.alea.host.sampling;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.alea.api.EnsembleSampler;
import org.alea.api.Options;
import org.alea.api.Sampler;
import org.alea.host.run.Run;

/**
 * What every chain of a run does.
 *
 * @param sampler the algorithm
 * @param warmup the iterations that adapt
 * @param thin one iteration in so many is written, from the first of each phase
 * @param saveWarmup whether warm-up is written too
 * @param settings the sampler's entries in the CSV header
 * @param columns the CSV header
 */
record ChainPlan(
    Sampler sampler,
    int warmup,
    int thin,
    boolean saveWarmup,
    Map<String, String> settings,
    List<String> columns) {

  static ChainPlan of(Run run) {
    Options options = run.options();
    boolean fixed =
        run.model().dimension() == 0
            || options.get(SampleMethod.SAMPLER).equals(FixedParameters.NAME);
    Sampler sampler =
        fixed
            ? new FixedParameters()
            : run.registry().require(Sampler.class, options.get(SampleMethod.SAMPLER));
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("algorithm", sampler.name());
    // Sorted, as the order of Map.of differs from one process to the next.
    settings.putAll(new TreeMap<>(sampler.csvSettings(options)));
    List<String> columns = new ArrayList<>();
    columns.add("lp__");
    columns.addAll(sampler.statistics());
    columns.addAll(run.columns().names());
    return new ChainPlan(
        sampler,
        fixed || (sampler instanceof EnsembleSampler it && it.isWeighted())
            ? 0
            : options.get(SampleMethod.WARMUP),
        options.get(SampleMethod.THIN),
        options.get(SampleMethod.SAVE_WARMUP),
        settings,
        columns);
  }

  /** Whether an iteration, counted from the start of warm-up, is written. */
  boolean writes(long iteration) {
    return iteration < warmup
        ? saveWarmup && iteration % thin == 0
        : (iteration - warmup) % thin == 0;
  }

  /** The rows that so many iterations after warm-up give. */
  int rows(int draws) {
    return Math.ceilDiv(draws, thin);
  }
}
