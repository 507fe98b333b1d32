package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.api.InputException;
import org.alea.api.Views;

/**
 * A program in which each addition to the target has one role. One that mixed them is split: each
 * role gets its own copy of the variables on the way, which holds only its own summands.
 */
public final class Classification {
  private final Flow flow;
  private final Contributions contributions;
  private final IdentityHashMap<Stmt, List<Stmt>> before = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt, List<Stmt>> instead = new IdentityHashMap<>();
  private final Map<Register, Stmt.Role> factorRoles = new HashMap<>();
  private final Map<Site, Set<Stmt.Role>> sites = new LinkedHashMap<>();
  private final FactoredProgram program;

  /**
   * Classifies a program with traced data.
   *
   * @param given the roles that the user has settled, by line
   */
  public Classification(FactoredProgram written, Map<Integer, Stmt.Role> given) {
    flow = new Flow(written);
    contributions = new Contributions(flow);
    List<Stmt.Accumulate> additions = new ArrayList<>();
    List<List<Contributions.Part>> parts = new ArrayList<>();
    Stmts.visit(
        written.body(),
        statement -> {
          if (statement instanceof Stmt.Accumulate it && it.role() != Stmt.Role.JACOBIAN) {
            additions.add(it);
            parts.add(contributions.of(it));
          }
        });
    Roles roles = new Roles(flow, parts.stream().flatMap(List::stream).toList(), given);
    for (int i = 0; i < additions.size(); i++) {
      classify(additions.get(i), parts.get(i), roles, written);
    }
    program = written.withBody(rewrite(written.body()));
  }

  private void classify(
      Stmt.Accumulate addition,
      List<Contributions.Part> parts,
      Roles roles,
      FactoredProgram written) {
    Set<Stmt.Role> present = EnumSet.noneOf(Stmt.Role.class);
    IdentityHashMap<Stmt, Stmt.Role> ofOthers = new IdentityHashMap<>();
    for (Contributions.Part part : parts) {
      Site site = addition.site();
      for (Stmt.Factor factor : part.factors()) {
        Stmt.Role role = roles.of(factor, part, addition.site());
        factorRoles.put(factor.value(), role);
        site = factor.meaning().site();
        note(site, role, present);
      }
      Stmt.Role role = roles.ofOthers(part, addition.site());
      if (role != null) {
        ofOthers.put(part.statement(), role);
        note(site, role, present);
      }
    }
    if (present.isEmpty() && !addition.term().is(0)) {
      note(addition.site(), Stmt.Role.PRIOR, present);
    }
    List<Stmt> split = new ArrayList<>();
    for (Stmt.Role role : present) {
      Stmt.Role ofNumbers = present.iterator().next();
      Expr term =
          present.size() == 1
              ? addition.term()
              : new Projection(role, it -> ofOthers.getOrDefault(it, ofNumbers), written)
                  .of(addition);
      split.add(new Stmt.Accumulate(addition.target(), term, role, addition.site()));
    }
    instead.put(addition, split);
  }

  private void note(Site site, Stmt.Role role, Set<Stmt.Role> present) {
    present.add(role);
    sites.computeIfAbsent(site, _ -> EnumSet.noneOf(Stmt.Role.class)).add(role);
  }

  /** The summands of one role. */
  private final class Projection {
    private final Stmt.Role role;
    private final Function<Stmt, Stmt.Role> ofOthers;
    private final FactoredProgram written;
    private final Map<Location, Location> copies = new HashMap<>();

    Projection(Stmt.Role role, Function<Stmt, Stmt.Role> ofOthers, FactoredProgram written) {
      this.role = role;
      this.ofOthers = ofOthers;
      this.written = written;
    }

    Expr of(Stmt statement) {
      Expr sum = Expr.of(0.0);
      for (Addend summand : contributions.summands(statement)) {
        Expr value = summand.value();
        if (contributions.isCarrier(summand.location())) {
          Location copy = copy(Objects.requireNonNull(summand.location()));
          value =
              value instanceof Load load ? ((Buffer) copy).at(load.position()) : (Register) copy;
        } else if (factorRoles.getOrDefault(value, ofOthers.apply(statement)) != role) {
          continue;
        }
        sum = sum.plus(summand.weighting(value));
      }
      return sum;
    }

    private Location copy(Location carrier) {
      Location known = copies.get(carrier);
      if (known != null) {
        return known;
      }
      Location copy =
          carrier instanceof Buffer it
              ? new Buffer(it.name(), false, it.length())
              : new Register(carrier.name(), false);
      copies.put(carrier, copy);
      Stmts.visit(
          written.body(),
          statement -> {
            if (Dataflow.ownWrites(statement).contains(carrier)) {
              Stmt twin =
                  switch (statement) {
                    case Stmt.Allocate s -> new Stmt.Allocate((Buffer) copy, s.length());
                    case Stmt.Store s -> new Stmt.Store((Buffer) copy, s.position(), of(s));
                    default -> new Stmt.Assign((Register) copy, of(statement));
                  };
              before.computeIfAbsent(statement, _ -> new ArrayList<>()).add(twin);
            }
          });
      return copy;
    }
  }

  private List<Stmt> rewrite(List<Stmt> block) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      result.addAll(before.getOrDefault(statement, List.of()));
      result.addAll(
          instead.getOrDefault(statement, List.of(Stmts.mapBlocks(statement, this::rewrite))));
    }
    return result;
  }

  /** The program, with the roles in its additions to the target. */
  public FactoredProgram program() {
    return program;
  }

  /** The roles of each statement, in the order of the lines. */
  public List<Views.Statement> statements() {
    List<Views.Statement> statements = new ArrayList<>();
    sites.forEach(
        (site, roles) ->
            roles.forEach(
                role ->
                    statements.add(
                        new Views.Statement(site.line(), Views.Role.valueOf(role.name())))));
    statements.sort(Comparator.comparingInt(Views.Statement::line));
    return statements;
  }

  /**
   * The program with the additions of one role. The prior has the Jacobians too.
   *
   * @throws InputException if a statement's role is unknown, or depends on the others
   */
  public FactoredProgram only(Stmt.Role role) {
    sites.forEach(
        (site, roles) -> {
          if (roles.contains(Stmt.Role.UNKNOWN)) {
            throw new InputException(
                site.locate(
                    "this statement could be part of the prior or of the likelihood. Say which with"
                        + " --role %s=prior or --role %1$s=likelihood, or split it"
                            .formatted(site.line())));
          }
        });
    List<Stmt> body = program.body();
    for (Stmt statement : body.subList(0, body.size() - 1)) {
      Stmts.visit(List.of(statement), this::refuseReadOfTarget);
    }
    Stmt.Role other = role == Stmt.Role.PRIOR ? Stmt.Role.LIKELIHOOD : Stmt.Role.PRIOR;
    List<Stmt> kept =
        Stmts.replace(
            body,
            statement ->
                switch (statement) {
                  case Stmt.Accumulate it
                      when it.role() != role
                          && !(role == Stmt.Role.PRIOR && it.role() == Stmt.Role.JACOBIAN) ->
                      List.of();
                  case Stmt.Factor it when factorRoles.get(it.value()) == other ->
                      Pruning.withoutRejections(List.of(it));
                  default -> List.of(statement);
                });
    return program.withBody(DeadCode.remove(kept, program.density().outputs()));
  }

  private void refuseReadOfTarget(Stmt statement) {
    if (statement instanceof Stmt.Accumulate it
        && Pruning.dependsOn(it.term(), it.target(), flow)) {
      throw new InputException(
          it.site().locate("this statement reads target(), so the density is no sum of two parts"));
    }
  }
}
