package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.api.InputException;

/**
 * A density arranged so that each term which depends on integers is an addition to the target of
 * its own, and runs equally often whatever the parameters are. A check that an integer decides
 * becomes a term too: a value that fails it has no mass.
 */
final class IntegerTerms {
  private final Elements elements;
  final Register target;

  /** Without the statements that store the target. */
  final List<Stmt> body;

  /** The outermost statements that must run again for other values of the integers. */
  final BitSet varying;

  final Scopes scopes;

  /** The terms that stand for checks. */
  final Set<Stmt> guards = Collections.newSetFromMap(new IdentityHashMap<>());

  IntegerTerms(FactoredProgram program, Elements elements) {
    this.elements = elements;
    target = (Register) program.code().target();
    List<Stmt> written = program.body().subList(0, program.body().size() - 2);
    if (Dataflow.reads(written).contains(target)) {
      throw new InputException(
          elements
              .parameters
              .getFirst()
              .site()
              .locate("a program with integer parameters can't read target()"));
    }
    BitSet first = varying(written);
    List<Stmt> plain = new ArrayList<>();
    Set<Location> sums = new HashSet<>();
    for (int at = 0; at < written.size(); at++) {
      List<Stmt> one = List.of(written.get(at));
      plain.addAll(first.get(at) ? program.expand(one) : one);
      sums.addAll(first.get(at) ? Dataflow.writes(one) : Set.of());
    }
    List<Stmt> sunk = Sinking.of(plain, sums);
    Scopes trial = new Scopes(sunk, varying(sunk)::get, elements);
    body =
        sunk.stream()
            .flatMap(
                statement -> arranged(List.of(statement), trial, roleIn(statement), false).stream())
            .toList();
    varying = varying(body);
    scopes = new Scopes(body, varying::get, elements);
  }

  private BitSet varying(List<Stmt> block) {
    List<Set<Location>> reads =
        block.stream().map(statement -> Dataflow.reads(List.of(statement))).toList();
    List<Set<Location>> writes =
        block.stream().map(statement -> Dataflow.writes(List.of(statement))).toList();
    writes.forEach(each -> each.remove(target));
    Set<Location> changing =
        elements.parameters.stream()
            .map(IntegerParameter::values)
            .collect(Collectors.toCollection(HashSet::new));
    BitSet found = new BitSet();
    for (int before = -1; before < found.cardinality(); ) {
      before = found.cardinality();
      // They run again after all the others, so what they read must not be overwritten by then.
      Set<Location> read = new HashSet<>();
      for (int at = 0; at < block.size(); at++) {
        if (!Collections.disjoint(changing, reads.get(at))
            || !Collections.disjoint(changing, writes.get(at))
            || !Collections.disjoint(read, writes.get(at))) {
          found.set(at);
          changing.addAll(writes.get(at));
          read.addAll(reads.get(at));
        }
      }
    }
    return found;
  }

  private static Stmt.Role roleIn(Stmt statement) {
    return Stmts.any(
            List.of(statement),
            it -> it instanceof Stmt.Accumulate addition && addition.role() == Stmt.Role.LIKELIHOOD)
        ? Stmt.Role.LIKELIHOOD
        : Stmt.Role.PRIOR;
  }

  private List<Stmt> arranged(List<Stmt> block, Scopes trial, Stmt.Role ofChecks, boolean inOpen) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      boolean dependent = Stmts.any(List.of(statement), trial.dependent::contains);
      boolean gathers = dependent && !inOpen && trial.open.contains(statement);
      if (!dependent) {
        result.add(statement);
      } else if (statement instanceof Stmt.Check check && check.severity() != Stmt.Severity.ERROR) {
        Expr term = Expr.select(check.condition(), Expr.of(0.0), Expr.of(Double.NEGATIVE_INFINITY));
        if (check.severity() == Stmt.Severity.REJECT) {
          result.add(new Stmt.Accumulate(target, term, ofChecks, check.site()));
          guards.add(result.getLast());
        }
      } else {
        Stmt inner =
            Stmts.mapBlocks(statement, each -> arranged(each, trial, ofChecks, inOpen || gathers));
        result.addAll(gathers ? gathered(inner) : List.of(inner));
      }
    }
    return result;
  }

  /** A branch or a loop that parameters decide is one term of each role. */
  private List<Stmt> gathered(Stmt open) {
    Map<Stmt.Role, Stmt.Accumulate> totals = new EnumMap<>(Stmt.Role.class);
    Set<Stmt.Role> real = EnumSet.noneOf(Stmt.Role.class);
    List<Stmt> result =
        Stmts.replace(
            List.of(open),
            statement -> {
              if (!(statement instanceof Stmt.Accumulate it)) {
                return List.of(statement);
              }
              real.addAll(guards.contains(it) ? Set.of() : Set.of(it.role()));
              Expr total =
                  totals
                      .computeIfAbsent(
                          it.role(),
                          role ->
                              new Stmt.Accumulate(target, new Register("", false), role, it.site()))
                      .term();
              return List.of(new Stmt.Assign((Register) total, total.plus(it.term())));
            });
    totals.forEach(
        (role, total) -> {
          result.addFirst(new Stmt.Assign((Register) total.term(), Expr.of(0.0)));
          result.add(total);
          guards.addAll(real.contains(role) ? List.of() : List.of(total));
        });
    return result;
  }

  /** Whether a statement is a term that depends on integers. */
  boolean isTerm(Stmt statement) {
    return statement instanceof Stmt.Accumulate && scopes.dependent.contains(statement);
  }

  /** The body without those terms, and without the checks that integers decide. */
  List<Stmt> rest() {
    Map<Buffer, Buffer> least = new HashMap<>();
    elements.parameters.forEach(it -> least.put(it.values(), Buffer.of("", it.lower())));
    List<Stmt> rest = new ArrayList<>();
    for (int at = 0; at < body.size(); at++) {
      List<Stmt> kept =
          Stmts.replace(
              List.of(body.get(at)),
              each -> scopes.dependent.contains(each) ? List.of() : List.of(each));
      // What is left reads an integer only where that has no effect.
      rest.addAll(
          varying.get(at)
              ? Stmts.reading(kept, buffer -> least.getOrDefault(buffer, buffer))
              : List.of(body.get(at)));
    }
    return rest;
  }
}
