package org.alea.pipeline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Stage;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.Method;

/**
 * One stage of a checked pipeline.
 *
 * @param name also its folder's name
 * @param work what it does
 * @param inputs what it does that with
 * @param when it runs only if all of these hold
 * @param checks the run fails unless all of these hold after it
 */
record PlannedStage(
    String name, Work work, Inputs inputs, List<StageCondition> when, List<StageCondition> checks) {
  /** What a stage does. */
  sealed interface Work {}

  /**
   * Fits a model, starting from the stages in {@code start}: none or one. It writes {@code
   * variables}, which are empty if only a loaded model can tell. Of those in {@code summarized} it
   * has the mean and sd, written or not.
   */
  record Fits(
      Method method,
      ModelRequest model,
      List<Path> includes,
      List<String> start,
      List<String> variables,
      List<String> summarized,
      List<String> figures)
      implements Work {}

  /**
   * Runs a plugin, which may read files and the folders of the stages it needs. It writes {@code
   * variables}, which are empty if only its run can tell.
   */
  record Runs(
      Stage stage,
      List<Path> data,
      Map<String, Path> files,
      List<String> needs,
      List<String> variables)
      implements Work {}

  /** Only checks earlier stages. */
  record Checks() implements Work {}

  /**
   * What a stage works with.
   *
   * @param options the values given
   * @param plugins those that it uses by name
   * @param values data written in the pipeline
   * @param valuesText the same as JSON
   * @param taken data from earlier stages
   */
  record Inputs(
      Options options,
      List<Plugin> plugins,
      Data values,
      String valuesText,
      List<UpstreamData> taken) {
    static final Inputs NONE = new Inputs(Options.none(), List.of(), Data.empty(), "", List.of());
  }

  /** The earlier stages whose results it reads. */
  List<String> dependencies() {
    List<String> names = new ArrayList<>();
    if (work instanceof Fits fits) {
      names.addAll(fits.start);
    } else if (work instanceof Runs runs) {
      names.addAll(runs.needs);
    }
    inputs.taken.forEach(taken -> names.add(taken.stage()));
    return names;
  }
}
