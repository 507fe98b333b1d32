package com.example.taxi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A simulated town: a bent grid of streets, with a few fast avenues and a few gaps. */
final class Streets {
  private static final int COLUMNS = 41;
  private static final int ROWS = 29;
  private static final double BLOCK_METRES = 250;
  private static final int AVENUE_EVERY = 7;

  /** A junction, in metres east and north of the town's middle. */
  record Junction(double east, double north) {
    double metresTo(Junction other) {
      return Math.hypot(east - other.east, north - other.north);
    }
  }

  /** A stretch of street, with its usual speed in metres a second. */
  record Leg(Junction from, Junction to, double speed) {
    double seconds() {
      return from.metresTo(to) / speed;
    }
  }

  private record Arrival(Junction at, double seconds, @Nullable Leg by) {}

  private final List<Junction> junctions = new ArrayList<>();
  private final Map<Junction, List<Leg>> exits = new HashMap<>();

  Streets(RandomGenerator random) {
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        double east = (column - COLUMNS / 2.0 + 1.5 * Math.sin(row / 5.0)) * BLOCK_METRES;
        double north = (row - ROWS / 2.0 + 1.5 * Math.sin(column / 6.0)) * BLOCK_METRES;
        Junction here =
            new Junction(east + random.nextGaussian(0, 35), north + random.nextGaussian(0, 35));
        junctions.add(here);
        exits.put(here, new ArrayList<>());
        if (column > 0) {
          connect(here, junctions.get(row * COLUMNS + column - 1), row, random);
        }
        // Every row is whole and every avenue too, so the gaps cut nothing off.
        if (row > 0 && (isAvenue(column) || random.nextDouble() > 0.2)) {
          connect(here, junctions.get((row - 1) * COLUMNS + column), column, random);
        }
      }
    }
  }

  private static boolean isAvenue(int line) {
    return line % AVENUE_EVERY == AVENUE_EVERY / 2;
  }

  private void connect(Junction one, Junction other, int line, RandomGenerator random) {
    double speed = isAvenue(line) ? random.nextDouble(10, 15) : random.nextDouble(4, 9);
    exitsOf(one).add(new Leg(one, other, speed));
    exitsOf(other).add(new Leg(other, one, speed));
  }

  private List<Leg> exitsOf(Junction junction) {
    return Objects.requireNonNull(exits.get(junction));
  }

  Junction anywhere(RandomGenerator random) {
    return junctions.get(random.nextInt(junctions.size()));
  }

  /** The quickest way, by Dijkstra's algorithm. */
  List<Leg> route(Junction from, Junction to) {
    Map<Junction, Arrival> reached = new HashMap<>();
    PriorityQueue<Arrival> next = new PriorityQueue<>(Comparator.comparingDouble(Arrival::seconds));
    next.add(new Arrival(from, 0, null));
    while (!reached.containsKey(to)) {
      Arrival arrival = next.remove();
      if (reached.putIfAbsent(arrival.at(), arrival) == null) {
        for (Leg leg : exitsOf(arrival.at())) {
          next.add(new Arrival(leg.to(), arrival.seconds() + leg.seconds(), leg));
        }
      }
    }
    List<Leg> legs = new ArrayList<>();
    Leg leg = Objects.requireNonNull(reached.get(to)).by();
    for (; leg != null; leg = Objects.requireNonNull(reached.get(leg.from())).by()) {
      legs.add(leg);
    }
    return List.copyOf(legs.reversed());
  }
}
