package org.alea.host.run;

import java.nio.file.Path;
import org.alea.api.Options;
import org.alea.host.model.ModelRequest;
import org.jspecify.annotations.Nullable;

/**
 * One fit, as a user asks for it.
 *
 * @param method how to fit
 * @param model the model and its data
 * @param options the values given, for the host and for every plugin
 * @param output the run folder; null for a new one named after the model
 * @param mode what to do about a run that the folder holds
 * @param start the folder of an earlier fit to start from, if any
 * @param stageKey for a stage of a pipeline, the hash of all that it depends on; otherwise empty
 */
public record FitRequest(
    Method method,
    ModelRequest model,
    Options options,
    @Nullable Path output,
    RunFolder.Mode mode,
    @Nullable Path start,
    String stageKey) {
  /** The same fit with other options. */
  public FitRequest withOptions(Options others) {
    return new FitRequest(method, model, others, output, mode, start, stageKey);
  }
}
