import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.alea.dsl.RealFunction;

/** f = log x1 + x1 x2 - sin x2, and its gradient by forward and by reverse mode. */
final class Modes {
  private Modes() {}

  public static void main(String[] args) throws IOException {
    RealFunction f =
        RealFunction.of(
            2, x -> x.get(0).log().plus(x.get(0).times(x.get(1))).minus(x.get(1).sin()));
    double[] gradient = new double[2];
    List<double[]> curve = new ArrayList<>();
    for (int step = 0; step <= 100; step++) {
      curve.add(new double[] {step / 10.0, f.value(new double[] {2, step / 10.0})});
    }
    Plot plot = new Plot("f and its tangent at (2, 5)", "x2", "f(2, x2)").line("f", curve);
    for (RealFunction.Mode mode : RealFunction.Mode.values()) {
      double value = f.value(new double[] {2, 5}, gradient, mode);
      double rise = 4 * gradient[1];
      plot.line(
          mode.name().toLowerCase(Locale.ROOT) + " mode",
          List.of(new double[] {1, value - rise}, new double[] {9, value + rise}));
      IO.println(
          String.format(
              Locale.ROOT, "%s %.3f (%.3f, %.3f)", mode, value, gradient[0], gradient[1]));
    }
    plot.write(Path.of(args[0], "modes.svg"));
  }
}
