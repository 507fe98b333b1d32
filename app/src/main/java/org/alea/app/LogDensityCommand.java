package org.alea.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.alea.api.Model;
import org.alea.api.Options;
import org.alea.api.Registry;
import org.alea.formats.Json;
import org.alea.formats.JsonDataReader;
import org.alea.host.model.ModelOptions;
import org.alea.host.model.PointReport;
import org.alea.work.Failure;

/** {@code alea log-density}. */
final class LogDensityCommand implements Command {
  @Override
  public String name() {
    return "log-density";
  }

  @Override
  public String description() {
    return "Print the log density, its gradient and the outputs at given points";
  }

  @Override
  public void declare(Flags flags, Registry registry) {
    ModelFlags.declareModel(flags);
    flags.value("--points", "FILE", "A JSON list of unconstrained points; the origin if not given");
    ModelFlags.declareCompiler(flags, registry);
  }

  @Override
  public int run(Invocation invocation) {
    Options options = ModelOptions.seeded(invocation.arguments().options());
    Model model = ModelFlags.load(invocation, options);
    Path file = invocation.arguments().path("--points");
    List<double[]> points = file == null ? List.of(new double[model.dimension()]) : read(file);
    long seed = ModelOptions.seed(options);
    Map<String, Object> report =
        PointReport.of(model, points, String.valueOf(file), seed, invocation.console());
    report.put("seed", seed);
    invocation.print(Json.line(report) + "\n");
    return 0;
  }

  private static List<double[]> read(Path file) {
    try {
      return JsonDataReader.readPoints(file);
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }
}
