package com.example.taxi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.api.Option;
import org.alea.api.Stage;

/** Reads or simulates trips, and hands them on as centred kilometres, with two random samples. */
public final class TripsStage implements Stage {
  private static final int LEAST_TRIPS = 20;
  private static final int D = Trips.NUMBERS;
  private static final Option<Integer> SIMULATE =
      Option.integer("simulate", 20_000, "How many trips to simulate, if no file is given")
          .atLeast(1)
          .atMost(Trips.MOST);
  private static final Option<Integer> SAMPLE =
      Option.integer("sample", 10_000, "The most trips in the sample, and the most held out")
          .atLeast(2);

  /** Made by the service loader. */
  public TripsStage() {}

  @Override
  public String name() {
    return "taxi-trips";
  }

  @Override
  public String description() {
    return "Resamples the trips of files.trips, or simulated ones, to 50 points each";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIMULATE, SAMPLE);
  }

  @Override
  public Data run(Context context) throws IOException {
    Path given = context.inputs().get("trips");
    Path file = given == null ? context.folder().resolve("simulated-trips.csv") : given;
    int[] routes = given == null ? simulate(file, context) : new int[0];
    // A real row takes about a kilobyte.
    long rows = given == null ? routes.length : Files.size(file) / 1100;
    Trips trips = Trips.read(file, context.folder().resolve("points.tmp"), progress(context, rows));
    String skipped = Skip.describe(trips.skipped());
    if (trips.count() < LEAST_TRIPS) {
      throw new InputException(
          "%s: expected at least %d usable trips, found %d. %s"
              .formatted(file, LEAST_TRIPS, trips.count(), skipped));
    }
    String kind = given == null ? "simulated trips" : "trips";
    context.note(String.format(Locale.ROOT, "%,d %s. %s", trips.count(), kind, skipped));

    Map<String, DataValue> values = new LinkedHashMap<>();
    double[] x = trips.degrees();
    values.put("centre", DataValue.of(toCentredKilometres(x)));
    values.put("N", DataValue.of(trips.count()));
    values.put("D", DataValue.of(D));
    values.put("x", DataValue.of(x, new int[] {trips.count(), D}));
    values.put("skipped", DataValue.of(trips.skipped()));
    values.put("routes", DataValue.of(given == null ? Simulator.ROUTES : 0));
    IntStream known = given == null ? IntStream.of(trips.rows()) : IntStream.empty();
    values.put("route", DataValue.of(known.map(row -> routes[row]).toArray()));

    int held = Math.min(context.options().get(SAMPLE), trips.count() / 5);
    int sampled = Math.min(context.options().get(SAMPLE), trips.count() - held);
    int[] chosen =
        context.streams().stream(0, "samples")
            .ints(0, trips.count())
            .distinct()
            .limit(held + sampled)
            .toArray();
    values.put("sampled", DataValue.of(sampled));
    values.put("held", DataValue.of(held));
    putSample(values, "sample", Arrays.copyOf(chosen, sampled), x, trips.minutes());
    putSample(
        values, "held", Arrays.copyOfRange(chosen, sampled, chosen.length), x, trips.minutes());
    return Data.of(file.toString(), values);
  }

  private static int[] simulate(Path file, Context context) throws IOException {
    int count = context.options().get(SIMULATE);
    return new Simulator(context.streams()).write(file, count, progress(context, count));
  }

  private static IntConsumer progress(Context context, long total) {
    return done -> {
      if (done % 4096 == 0) {
        context.progress(Math.min(done, total), total);
      }
    };
  }

  /** Changes the trips in place, and gives the mean trip, in kilometres from its own middle. */
  private static double[] toCentredKilometres(double[] x) {
    double[] mean = new double[D];
    for (int start = 0; start < x.length; start += D) {
      for (int d = 0; d < D; d++) {
        mean[d] += x[start + d];
      }
    }
    double[] middle = new double[2];
    for (int d = 0; d < D; d++) {
      mean[d] /= (double) x.length / D;
      middle[d % 2] += 2 * mean[d] / D;
    }
    double[] km = {Trips.KM_PER_DEGREE * Math.cos(Math.toRadians(middle[1])), Trips.KM_PER_DEGREE};
    for (int start = 0; start < x.length; start += D) {
      for (int d = 0; d < D; d++) {
        x[start + d] = (x[start + d] - mean[d]) * km[d % 2];
      }
    }
    Arrays.setAll(mean, d -> (mean[d] - middle[d % 2]) * km[d % 2]);
    return mean;
  }

  private static void putSample(
      Map<String, DataValue> values, String name, int[] trips, double[] x, double[] minutes) {
    double[] rows = new double[trips.length * D];
    for (int i = 0; i < trips.length; i++) {
      System.arraycopy(x, trips[i] * D, rows, i * D, D);
    }
    values.put(name + "_row", DataValue.of(IntStream.of(trips).map(trip -> trip + 1).toArray()));
    values.put(name + "_x", DataValue.of(rows, new int[] {trips.length, D}));
    values.put(
        name + "_minutes",
        DataValue.of(IntStream.of(trips).mapToDouble(trip -> minutes[trip]).toArray()));
  }
}
