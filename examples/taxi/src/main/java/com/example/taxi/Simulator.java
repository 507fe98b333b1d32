package com.example.taxi;

import com.example.taxi.Streets.Junction;
import com.example.taxi.Streets.Leg;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import org.alea.api.RandomStreams;

/**
 * Simulated trips along known routes, in the layout of the Porto file. Trips on one route differ in
 * where they begin and end, in the traffic, in their waits at junctions, and in the errors of GPS.
 */
final class Simulator {
  static final int ROUTES = 30;

  private static final int PLACES = 14;
  private static final double LEAST_ROUTE_METRES = 2000;
  private static final double GPS_METRES = 8;
  private static final double LONGITUDE = -8.62;
  private static final double LATITUDE = 41.16;
  private static final double METRES_NORTH = 1000 * Trips.KM_PER_DEGREE;
  private static final double METRES_EAST = METRES_NORTH * Math.cos(Math.toRadians(LATITUDE));
  private static final long FIRST_SECOND = 1_372_636_800;
  private static final List<String> HEADER =
      List.of(
          ("TRIP_ID CALL_TYPE ORIGIN_CALL ORIGIN_STAND TAXI_ID TIMESTAMP DAY_TYPE MISSING_DATA"
                  + " POLYLINE")
              .split(" "));

  private final List<List<Leg>> routes = new ArrayList<>();
  private final RandomGenerator random;
  private final StringBuilder polyline = new StringBuilder();

  Simulator(RandomStreams streams) {
    RandomGenerator town = streams.stream(0, "town");
    Streets streets = new Streets(town);
    List<Junction> places = new ArrayList<>();
    while (places.size() < PLACES) {
      Junction place = streets.anywhere(town);
      if (places.stream().allMatch(other -> other.metresTo(place) > LEAST_ROUTE_METRES / 2)) {
        places.add(place);
      }
    }
    while (routes.size() < ROUTES) {
      Junction from = places.get(town.nextInt(PLACES));
      Junction to = places.get(town.nextInt(PLACES));
      List<Leg> route = streets.route(from, to);
      if (from.metresTo(to) > LEAST_ROUTE_METRES && !routes.contains(route)) {
        routes.add(route);
      }
    }
    random = streams.stream(0, "trips");
  }

  /** Writes the trips, and gives the route of each, counted from 1. */
  int[] write(Path file, int count, IntConsumer progress) throws IOException {
    int[] taken = new int[count];
    try (CsvWriter csv =
        CsvWriter.builder()
            .quoteStrategy(QuoteStrategies.ALWAYS)
            .lineDelimiter(LineDelimiter.LF)
            .build(file)) {
      csv.writeRecord(HEADER);
      for (int trip = 0; trip < count; trip++) {
        progress.accept(trip);
        // The first routes are taken about five times as often as the last.
        taken[trip] = 1 + (int) (ROUTES * (Math.pow(5, random.nextDouble()) - 1) / 4);
        // As in the real file, a few trips have no point or one, and a few have gaps.
        double luck = random.nextDouble();
        int most = luck < 0.003 ? 0 : luck < 0.02 ? 1 : Integer.MAX_VALUE;
        String taxi = String.valueOf(20_000_001 + random.nextInt(442));
        String began = String.valueOf(FIRST_SECOND + 18L * trip);
        String gaps = luck > 0.9999 ? "True" : "False";
        String points = drive(routes.get(taken[trip] - 1), most);
        csv.writeRecord("S" + (trip + 1), "C", "", "", taxi, began, "A", gaps, points);
      }
    }
    return taken;
  }

  private String drive(List<Leg> route, int mostPoints) {
    polyline.setLength(0);
    polyline.append('[');
    double traffic = Math.exp(random.nextGaussian(0, 0.15));
    int points = 0;
    double untilFix = 0;
    for (int index = 0; index < route.size(); index++) {
      Leg leg = route.get(index);
      double begin = index == 0 ? random.nextDouble() : 0;
      double end = index == route.size() - 1 ? random.nextDouble() : 1;
      double moving = (end - begin) * leg.seconds() * traffic * random.nextDouble(0.8, 1.25);
      double waiting = random.nextDouble() < 0.2 ? 20 * random.nextExponential() : 0;
      for (; untilFix < moving + waiting && points < mostPoints; untilFix += Trips.SECONDS_APART) {
        double along = untilFix >= moving ? end : begin + (end - begin) * untilFix / moving;
        polyline.append(points++ == 0 ? "[" : ",[");
        fix(LONGITUDE, leg.from().east(), leg.to().east(), along, METRES_EAST);
        polyline.append(',');
        fix(LATITUDE, leg.from().north(), leg.to().north(), along, METRES_NORTH);
        polyline.append(']');
      }
      untilFix -= moving + waiting;
    }
    return polyline.append(']').toString();
  }

  /** Appends a coordinate of more than one degree, with six decimals. */
  private void fix(double middle, double from, double to, double along, double metresPerDegree) {
    double metres = from + along * (to - from) + random.nextGaussian(0, GPS_METRES);
    polyline.append(Math.round((middle + metres / metresPerDegree) * 1e6));
    polyline.insert(polyline.length() - 6, '.');
  }
}
