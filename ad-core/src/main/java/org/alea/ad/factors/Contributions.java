package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * What one addition to the target is made of. It follows the sum back through variables that carry
 * factors, such as brms's {@code lprior}, to the statements that computed its parts.
 */
public final class Contributions {
  /**
   * One statement's summands, apart from the variables that it passes on.
   *
   * @param weighted whether a factor may reach the target with a weight other than 1
   */
  public record Part(
      Stmt statement, List<Stmt.Factor> factors, List<Addend> others, boolean weighted) {}

  private final Flow flow;
  private final Map<Location, Boolean> carriers = new HashMap<>();

  public Contributions(Flow flow) {
    this.flow = flow;
  }

  /** The parts of an addition to the target, itself first. */
  public List<Part> of(Stmt.Accumulate addition) {
    List<Part> parts = new ArrayList<>();
    follow(addition, false, new HashSet<>(), parts);
    return parts;
  }

  private void follow(Stmt statement, boolean weighted, Set<Location> seen, List<Part> parts) {
    List<Stmt.Factor> factors = new ArrayList<>();
    List<Addend> others = new ArrayList<>();
    List<Addend> passed = new ArrayList<>();
    boolean anyWeight = weighted;
    for (Addend summand : summands(statement)) {
      Stmt.Factor factor = flow.factor(summand.value());
      if (factor != null) {
        factors.add(factor);
        anyWeight |= !summand.weight().is(1);
      } else {
        (isCarrier(summand.location()) ? passed : others).add(summand);
      }
    }
    parts.add(new Part(statement, factors, others, anyWeight));
    for (Addend summand : passed) {
      Location carrier = Objects.requireNonNull(summand.location());
      if (seen.add(carrier)) {
        for (Stmt writer : flow.writers(carrier)) {
          follow(writer, weighted || !summand.weight().is(1), seen, parts);
        }
      }
    }
  }

  /** What a statement writes, taken apart as far as factors are in it. */
  List<Addend> summands(Stmt statement) {
    return Addend.of(
        Objects.requireNonNull(Addend.written(statement)),
        flow,
        node -> !flow.of(node).factors.isEmpty());
  }

  /** Whether a location holds a sum with a factor among its summands. */
  boolean isCarrier(@Nullable Location location) {
    if (location == null || (location instanceof Register it && flow.factor(it) != null)) {
      return false;
    }
    Boolean known = carriers.get(location);
    if (known == null) {
      known = reachesFactor(location, new HashSet<>());
      carriers.put(location, known);
    }
    return known;
  }

  private boolean reachesFactor(Location location, Set<Location> seen) {
    if (location instanceof Register register && flow.factor(register) != null) {
      return true;
    }
    List<Stmt> writers = flow.writers(location);
    if (!seen.add(location)
        || writers.stream().anyMatch(each -> Addend.written(each) == null)
        || writers.stream().anyMatch(Stmt.Accumulate.class::isInstance)) {
      return false;
    }
    for (Stmt writer : writers) {
      for (Addend summand : summands(writer)) {
        Location next = summand.location();
        if (next != null && reachesFactor(next, seen)) {
          return true;
        }
      }
    }
    return false;
  }
}
