package org.alea.spark;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Language;
import org.alea.api.Model;
import org.alea.api.Option;
import org.alea.api.Options;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.binding.DataOptions;
import org.alea.stan.StanLanguage;
import org.alea.stan.model.StanProgram;

/**
 * Stan, with the rows of its data in a DataFrame. The host takes Alea's plugins in the order of
 * their class names, so this one reads the .stan files wherever it is on the class path.
 */
public final class StanOnSpark implements Language {
  static final Option<String> ROWS =
      Option.text("rows", "", "A Parquet file or folder, at any location that Spark reads");
  static final Option<Integer> PARTITIONS =
      Option.integer(
              "partitions",
              0,
              "Parts into which the rows are split; 0 goes by the cores and the size")
          .atLeast(0);
  static final Option<Integer> MAX_GROUPS =
      Option.integer("max-groups", 200_000, "The most distinct rows that are fitted on the driver")
          .atLeast(0)
          .atMost(10_000_000);

  /** Made by the service loader. */
  public StanOnSpark() {}

  @Override
  public String name() {
    return "stan-on-spark";
  }

  @Override
  public String description() {
    return "Stan programs whose rows are on a Spark cluster";
  }

  @Override
  public List<String> extensions() {
    return List.of("stan");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(ROWS, PARTITIONS, MAX_GROUPS, DataOptions.BIND);
  }

  @Override
  public String inputStamp(Options options) {
    return options.get(ROWS).isEmpty() ? "" : DistributedRows.stamp(options.get(ROWS));
  }

  @Override
  public Program check(Source source, Registry registry) {
    StanProgram unit = (StanProgram) new StanLanguage().check(source, registry);
    return new Program() {
      @Override
      public Model load(Data data, CompileSettings settings) {
        return new Planning(source, unit, data, settings).model();
      }

      @Override
      public List<String> warnings() {
        return unit.warnings();
      }

      @Override
      public List<Path> includes() {
        return unit.includes();
      }
    };
  }
}
