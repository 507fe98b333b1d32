package org.alea.host.modes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.alea.api.Ascent;
import org.alea.api.Evaluator;
import org.alea.api.Optimizer;
import org.alea.api.Options;
import org.alea.host.run.Run;

/** The modes to which some points lead, found with a limited number of gradients. */
public final class ModeSearch {
  /** A mode with a smaller share of the mass moves no estimate by much. */
  static final double NEGLIGIBLE_SHARE = 0.01;

  private static final int MOST_DIMENSIONS = 2000;
  private static final int MOST_MODES = 8;

  /** Slopes beside a kink are moderate; those in the neck of a funnel are not. */
  private static final double STEEPEST_KINK = 1e3;

  private static final double SHALLOWEST_VALLEY = 0.05;

  private final Run run;
  private final Evaluator evaluator;
  private final List<Mode> modes = new ArrayList<>();
  private final IdentityHashMap<Mode, Basin> basins = new IdentityHashMap<>();

  private long spent;

  /** A search that has found nothing yet. */
  public ModeSearch(Run run, Evaluator evaluator) {
    this.run = run;
    this.evaluator = evaluator;
  }

  /**
   * Climbs from each point in turn, until about so many gradients are spent.
   *
   * @return the modes that the climbs reached
   */
  public List<Mode> climbFrom(List<double[]> points, long gradients) {
    Optional<Optimizer> optimizer = Optimizer.preferred(run.registry(), false);
    if (optimizer.isEmpty() || run.model().dimension() > MOST_DIMENSIONS) {
      return List.of();
    }
    List<Integer> reached = new ArrayList<>();
    long end = spent + gradients;
    for (double[] point : points) {
      if (spent < end) {
        climb(optimizer.get(), point, Math.min(end, spent + gradients / 2))
            .ifPresent(found -> reached.add(add(found)));
      }
    }
    return reached.stream().map(modes::get).toList();
  }

  private double evaluate(double[] point, double[] gradient) {
    spent++;
    return evaluator.logDensityGradient(point, gradient);
  }

  private Optional<Mode> climb(Optimizer optimizer, double[] from, long end) {
    Options options = Options.none().with("tolerance", 1e-2);
    RandomGenerator random = run.streams(0).stream(0, "modes");
    Ascent ascent = optimizer.start(this::evaluate, from.clone(), options, random);
    Ascent.Status status = Ascent.Status.CLIMBING;
    while (status == Ascent.Status.CLIMBING && spent < end) {
      status = ascent.step();
    }
    double[] position = ascent.position().clone();
    double[] gradient = new double[position.length];
    double height = evaluate(position, gradient);
    boolean found = status != Ascent.Status.CLIMBING && Double.isFinite(height);
    for (int i = 0; i < gradient.length && status == Ascent.Status.STALLED; i++) {
      found &= Math.abs(gradient[i]) < STEEPEST_KINK;
    }
    return found ? Optional.of(new Mode(position, height)) : Optional.empty();
  }

  /** Takes over what another search found. */
  public void addAll(ModeSearch other) {
    basins.putAll(other.basins);
    other.modes.forEach(this::add);
  }

  /** Returns the mode's place in the list. */
  private int add(Mode found) {
    for (int i = 0; i < modes.size(); i++) {
      if (!hasValley(modes.get(i), found)) {
        if (found.height() > modes.get(i).height() + SHALLOWEST_VALLEY) {
          modes.set(i, found);
        }
        return i;
      }
    }
    modes.add(found);
    return modes.size() - 1;
  }

  private boolean hasValley(Mode one, Mode other) {
    double[] point = new double[one.position().length];
    double[] gradient = new double[point.length];
    double floor = Math.min(one.height(), other.height()) - SHALLOWEST_VALLEY;
    for (double share : new double[] {0.5, 0.1, 0.9}) {
      for (int i = 0; i < point.length; i++) {
        point[i] = one.position()[i] + share * (other.position()[i] - one.position()[i]);
      }
      if (!(evaluate(point, gradient) >= floor)) {
        return true;
      }
    }
    return false;
  }

  /** How many different modes were found. */
  int count() {
    return modes.size();
  }

  /** The modes that are not negligible, in the order found, each with its share of the mass. */
  Map<Basin, Double> shares() {
    List<Mode> highest = new ArrayList<>(modes);
    highest.sort(Comparator.comparingDouble(mode -> -mode.height()));
    Map<Basin, Double> shares = new LinkedHashMap<>();
    for (Mode mode : modes) {
      if (highest.indexOf(mode) < MOST_MODES) {
        Basin basin = basins.computeIfAbsent(mode, _ -> Basin.around(mode, evaluator));
        shares.put(basin, basin.logMass());
      }
    }
    double largest = Collections.max(shares.values());
    double total = shares.values().stream().mapToDouble(mass -> Math.exp(mass - largest)).sum();
    shares.replaceAll((_, logMass) -> Math.exp(logMass - largest) / total);
    shares.values().removeIf(share -> !(share >= NEGLIGIBLE_SHARE));
    return shares;
  }

  /**
   * Where a chain should start if there are several modes: in the first found that has mass. Chains
   * then spread over such modes as their random points do, and R-hat can see it.
   */
  public Optional<double[]> start() {
    if (modes.size() < 2) {
      return Optional.empty();
    }
    return shares().keySet().stream().findFirst().map(basin -> basin.mode().position().clone());
  }
}
