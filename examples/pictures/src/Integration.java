import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import org.alea.api.Distribution;
import org.alea.api.Expectation;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/** The error of Monte Carlo and of Sobol points, for the mean of exp(sum(x) / 2) on a cube. */
final class Integration {
  private static final int REPEATS = 20;

  private Integration() {}

  public static void main(String[] args) throws IOException {
    Registry registry = Registry.of(ServiceLoader.load(Plugin.class));
    List<Distribution> cube = Collections.nCopies(5, Distribution.of(registry, "uniform", 0, 1));
    double exact = Math.pow(2 * (Math.sqrt(Math.E) - 1), 5);
    Plot plot =
        new Plot("An integral in five dimensions", "log2 of the points", "log10 of the error");
    for (String name : List.of("mc", "sobol")) {
      Expectation expectation = registry.require(Expectation.class, name);
      List<double[]> errors = new ArrayList<>();
      for (int power = 4; power <= 12; power++) {
        double squares = 0;
        for (int seed = 0; seed < REPEATS; seed++) {
          Expectation.Estimate estimate =
              expectation.estimate(
                  x -> Math.exp(Arrays.stream(x).sum() / 2),
                  cube,
                  1 << power,
                  Options.none(),
                  new SplittableRandom(seed));
          squares += Math.pow(estimate.value() - exact, 2) / REPEATS;
        }
        errors.add(new double[] {power, Math.log10(squares) / 2});
      }
      plot.line(name, errors);
      double last = Math.pow(10, errors.getLast()[1]);
      IO.println(String.format(Locale.ROOT, "%s: error %.5f at 4096 points", name, last));
    }
    plot.write(Path.of(args[0], "integration.svg"));
  }
}
