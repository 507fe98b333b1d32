import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.ServiceLoader;
import org.alea.api.Ascent;
import org.alea.api.Objective;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.api.Registry;

/** Fits a line to simulated points by stochastic gradient steps, each on one point. */
final class LeastMeanSquares implements Objective {
  private static final int POINTS = 100;
  private static final int STEPS = 200_000;

  private final Random random = new Random(1);
  private final double[] x = random.doubles(POINTS, -1, 2).toArray();
  private final double[] y = new double[POINTS];

  private LeastMeanSquares() {
    for (int n = 0; n < POINTS; n++) {
      y[n] = 1 + 2 * x[n] + random.nextGaussian();
    }
  }

  @Override
  public boolean noisy() {
    return true;
  }

  /** Minus half the squared residual of a random point. */
  @Override
  public double value(double[] line, double[] gradient) {
    int n = random.nextInt(POINTS);
    double residual = y[n] - line[0] - line[1] * x[n];
    gradient[0] = residual;
    gradient[1] = residual * x[n];
    return -residual * residual / 2;
  }

  private double residualSumOfSquares(double[] line) {
    double sum = 0;
    for (int n = 0; n < POINTS; n++) {
      sum += Math.pow(y[n] - line[0] - line[1] * x[n], 2);
    }
    return sum;
  }

  private double[] leastSquares() {
    double meanX = 0;
    double meanY = 0;
    double meanXx = 0;
    double meanXy = 0;
    for (int n = 0; n < POINTS; n++) {
      meanX += x[n] / POINTS;
      meanY += y[n] / POINTS;
      meanXx += x[n] * x[n] / POINTS;
      meanXy += x[n] * y[n] / POINTS;
    }
    double slope = (meanXy - meanX * meanY) / (meanXx - meanX * meanX);
    return new double[] {meanY - slope * meanX, slope};
  }

  public static void main(String[] args) throws IOException {
    LeastMeanSquares problem = new LeastMeanSquares();
    Optimizer sgd = Registry.of(ServiceLoader.load(Plugin.class)).require(Optimizer.class, "sgd");
    Options options = Options.none().with("learning-rate", 0.1);
    Ascent ascent = sgd.start(problem, new double[] {-2, -2}, options, new Random(2));
    List<double[]> path = new ArrayList<>();
    List<double[]> sums = new ArrayList<>();
    for (int step = 1; step <= STEPS; step++) {
      if (step >= Math.pow(1.03, path.size())) {
        path.add(ascent.position().clone());
        double sum = problem.residualSumOfSquares(ascent.position());
        sums.add(new double[] {Math.log10(step), Math.log10(sum)});
      }
      ascent.step();
    }
    double[] best = problem.leastSquares();
    double least = Math.log10(problem.residualSumOfSquares(best));
    new Plot("The path of SGD, on simulated points", "intercept", "slope")
        .line("SGD", path)
        .line("least squares", List.of(best))
        .write(Path.of(args[0], "path.svg"));
    new Plot("The residual sum of squares", "log10 of the steps", "log10 of the sum")
        .line("SGD", sums)
        .line(
            "least squares",
            List.of(new double[] {0, least}, new double[] {Math.log10(STEPS), least}))
        .write(Path.of(args[0], "residuals.svg"));
    double[] found = ascent.position();
    IO.println(String.format(Locale.ROOT, "SGD %.4f %.4f", found[0], found[1]));
    IO.println(String.format(Locale.ROOT, "exact %.4f %.4f", best[0], best[1]));
  }
}
