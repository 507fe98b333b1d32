package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.define.Factor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.jspecify.annotations.Nullable;

/**
 * Decides by data flow which terms are prior and which are likelihood. An observation is a density
 * whose outcome is data. A term with no such outcome gets a role only where the rest of the program
 * leaves one reading.
 */
final class Roles {
  private final Flow flow;
  private final Map<Integer, Stmt.Role> given;
  private final List<Contributions.Part> parts;
  private final IdentityHashMap<Stmt.Factor, Sources> outcomes = new IdentityHashMap<>();

  /** The parameters that are the outcome of a density. */
  private final BitSet withPriors = new BitSet();

  /** The parameters of terms that read data and have no family. */
  private final BitSet inHandWrittenData = new BitSet();

  /** The data that is the outcome of a density. */
  private final Set<Buffer> observed = new HashSet<>();

  private boolean anyObservation;

  /**
   * Looks at every part of a program.
   *
   * @param given the user's word, by line
   */
  Roles(Flow flow, List<Contributions.Part> parts, Map<Integer, Stmt.Role> given) {
    this.flow = flow;
    this.parts = parts;
    this.given = given;
    for (Contributions.Part part : parts) {
      List<Stmt.Factor> reached = new ArrayList<>(part.factors());
      Sources others = sources(part);
      others.factors.forEach(value -> reached.add(Objects.requireNonNull(flow.factor(value))));
      reached.stream().filter(each -> Factor.of(each).isDensity()).forEach(this::noteDensity);
      if (others.factors.isEmpty() && !others.values.isEmpty()) {
        inHandWrittenData.or(others.parameters);
      }
    }
  }

  private void noteDensity(Stmt.Factor factor) {
    Sources outcome = outcome(factor);
    if (isObserved(outcome)) {
      anyObservation = true;
      observed.addAll(outcome.values);
    } else if (!outcome.summed && outcome.values.isEmpty()) {
      withPriors.or(outcome.parameters);
    }
  }

  private Sources outcome(Stmt.Factor factor) {
    return outcomes.computeIfAbsent(factor, _ -> flow.of(Factor.of(factor).outcome()));
  }

  /** Data, or data with unknowns filled in. */
  private static boolean isObserved(Sources outcome) {
    return !outcome.varies() || outcome.holdsData;
  }

  /** The sources of a part's summands that are no factors. */
  private Sources sources(Contributions.Part part) {
    Sources sources = new Sources();
    for (Addend summand : part.others()) {
      sources.add(flow.of(summand.weight()));
      sources.add(flow.of(summand.value()));
    }
    if (!part.others().isEmpty()) {
      sources.addChoice(flow.context(part.statement()).control());
    }
    return sources;
  }

  /** The role of a factor that is a summand of a part. */
  Stmt.Role of(Stmt.Factor factor, Contributions.Part part, Site addition) {
    Factor meaning = Factor.of(factor);
    Stmt.Role said = given.getOrDefault(meaning.site().line(), given.get(addition.line()));
    if (said != null) {
      return said;
    }
    if (meaning.isDensity()) {
      return ofDensity(factor);
    }
    Stmt.Role beside = common(part.factors());
    return beside != null ? beside : ofCumulative(factor);
  }

  private Stmt.Role ofDensity(Stmt.Factor factor) {
    Sources outcome = outcome(factor);
    if (isObserved(outcome)) {
      return Stmt.Role.LIKELIHOOD;
    }
    return outcome.values.isEmpty() ? Stmt.Role.PRIOR : ofDataTerm(outcome);
  }

  /** A CDF by itself is a censored observation, or the normalizer of a truncated density. */
  private Stmt.Role ofCumulative(Stmt.Factor factor) {
    Sources outcome = outcome(factor);
    if (outcome.values.stream().anyMatch(data -> data.length() > 1)) {
      return Stmt.Role.LIKELIHOOD;
    }
    List<Stmt.Factor> alike = new ArrayList<>();
    for (Contributions.Part part : parts) {
      for (Stmt.Factor other : part.factors()) {
        if (Factor.of(other).family().equals(Factor.of(factor).family())
            && settings(other).equals(settings(factor))) {
          alike.add(other);
        }
      }
    }
    Stmt.Role role = common(alike);
    Sources whole = flow.of(factor.value());
    return role != null ? role : whole.readsData() ? ofDataTerm(whole) : Stmt.Role.PRIOR;
  }

  private BitSet settings(Stmt.Factor factor) {
    BitSet parameters = new BitSet();
    List<Value> arguments = Factor.of(factor).arguments();
    arguments.subList(1, arguments.size()).forEach(each -> parameters.or(flow.of(each).parameters));
    return parameters;
  }

  /** The role that the densities among some factors share; null if there are none. */
  private Stmt.@Nullable Role common(Collection<Stmt.Factor> factors) {
    Set<Stmt.Role> roles = EnumSet.noneOf(Stmt.Role.class);
    factors.stream()
        .filter(it -> Factor.of(it).isDensity())
        .forEach(it -> roles.add(ofDensity(it)));
    return roles.isEmpty() ? null : roles.size() == 1 ? roles.iterator().next() : Stmt.Role.UNKNOWN;
  }

  /** The role of a part's summands that are no factors; null if they are a plain number. */
  Stmt.@Nullable Role ofOthers(Contributions.Part part, Site addition) {
    Sources sources = sources(part);
    Stmt.Role beside = common(part.factors());
    Stmt.Role said = given.get(addition.line());
    if (part.others().isEmpty()) {
      return null;
    } else if (!sources.varies() && sources.factors.isEmpty()) {
      boolean ofObserved = !Collections.disjoint(sources.values, observed);
      return said != null
          ? said
          : beside != null ? beside : ofObserved ? Stmt.Role.LIKELIHOOD : null;
    } else if (said != null) {
      return said;
    }
    List<Stmt.Factor> inside = new ArrayList<>();
    sources.factors.forEach(value -> inside.add(Objects.requireNonNull(flow.factor(value))));
    Stmt.Role within = common(inside);
    if (within == null && !inside.isEmpty()) {
      within = beside != null ? beside : ofCumulative(inside.getFirst());
    }
    if (within != null) {
      return within;
    }
    boolean inLoop = !flow.context(part.statement()).loops().isEmpty();
    if (beside != null && (inLoop || (beside == Stmt.Role.PRIOR && !sources.readsData()))) {
      return beside;
    }
    if (sources.readsData()) {
      Stmt.Role role = ofDataTerm(sources);
      return role == Stmt.Role.LIKELIHOOD && hasPriorLikeSummand(part) ? Stmt.Role.UNKNOWN : role;
    }
    // By itself, -N log(sigma) may be a Jacobian, or the normalizer of a likelihood.
    boolean normalizer = part.others().stream().anyMatch(each -> hasLogarithm(each.value()));
    return normalizer && (beside != null || sources.parameters.intersects(inHandWrittenData))
        ? Stmt.Role.UNKNOWN
        : Stmt.Role.PRIOR;
  }

  /** A term that reads parameters and data, neither of which is plainly its outcome. */
  private Stmt.Role ofDataTerm(Sources sources) {
    if (!anyObservation
        || !Collections.disjoint(sources.values, observed)
        || !Collections.disjoint(sources.choices, observed)) {
      return Stmt.Role.LIKELIHOOD;
    }
    BitSet withoutPriors = (BitSet) sources.parameters.clone();
    withoutPriors.andNot(withPriors);
    // Data that only says which elements are neighbours, in what is those elements' only prior.
    return sources.values.isEmpty() && !withoutPriors.isEmpty()
        ? Stmt.Role.PRIOR
        : Stmt.Role.UNKNOWN;
  }

  /** Whether a hand-written sum has a summand of parameters alone that is no normalizer. */
  private boolean hasPriorLikeSummand(Contributions.Part part) {
    if (flow.context(part.statement()).control().readsData()) {
      return false;
    }
    boolean inLoop = !flow.context(part.statement()).loops().isEmpty();
    for (Addend whole : part.others()) {
      for (Addend each : Addend.of(whole.weighting(whole.value()), flow, _ -> true)) {
        Sources sources = flow.of(each.weighting(each.value()));
        if (!inLoop && sources.varies() && !sources.readsData() && !hasLogarithm(each.value())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasLogarithm(Expr term) {
    return Graphs.any(
        term,
        node ->
            node instanceof Apply it && (it.is(Op.LOG) || it.is(Op.LOG1P) || it.is(Op.LOG_GAMMA)));
  }
}
