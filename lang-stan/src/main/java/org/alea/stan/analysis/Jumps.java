package org.alea.stan.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites {@code break}, {@code continue} and {@code return} as structure, since the IR has no
 * jumps. Where one branch always leaves, what follows moves into the other; otherwise it is guarded
 * by a flag. A {@code return} remains, last on its path, and only gives the result.
 */
public final class Jumps {
  /** No variable of a program has this in its name. */
  private static final String STOP = "#stop";

  private final IdentityHashMap<Statement, Boolean> leaving = new IdentityHashMap<>();
  private int regions;

  /** The body of a function or of a loop. */
  private final class Region {
    final @Nullable Region outer;
    final boolean guardedInOuter;
    final String skip = "#skip" + ++regions;
    final String stop = STOP + regions;
    boolean skips;
    boolean stops;

    Region(@Nullable Region outer, boolean guardedInOuter) {
      this.outer = outer;
      this.guardedInOuter = guardedInOuter;
    }
  }

  private Jumps() {}

  /** The statements of a function or a block, without jumps. */
  public static List<Statement> remove(List<Statement> statements) {
    Jumps jumps = new Jumps();
    return jumps.body(statements, jumps.new Region(null, false));
  }

  /** The flag that, once set, makes every later pass of a loop's body do nothing; or null. */
  public static @Nullable String stopFlag(Statement body) {
    return body instanceof Statement.If guard
            && guard.condition() instanceof Expression.Unary not
            && not.operand() instanceof Expression.Variable flag
            && flag.name().startsWith(STOP)
        ? flag.name()
        : null;
  }

  private List<Statement> body(List<Statement> statements, Region region) {
    List<Statement> result = sequence(statements, region, false);
    if (region.skips) {
      result.addFirst(declare(statements.getFirst().position(), region.skip));
    }
    return result;
  }

  /** Rewrites statements; {@code guarded} if some that follow them test the region's flag. */
  private List<Statement> sequence(List<Statement> statements, Region region, boolean guarded) {
    List<Statement> result = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      List<Statement> rest = statements.subList(i + 1, statements.size());
      if (!mayLeave(statement)) {
        result.add(rewrite(statement, region, guarded));
        continue;
      }
      if (rest.isEmpty() || alwaysLeaves(statement)) {
        result.add(rewrite(statement, region, guarded));
      } else if (statement instanceof Statement.If branch && hasLeavingArm(branch)) {
        result.add(rewrite(absorb(branch, rest), region, guarded));
      } else {
        Position at = statement.position();
        region.skips = true;
        result.add(rewrite(statement, region, true));
        result.add(unless(region.skip, new Statement.Block(at, sequence(rest, region, guarded))));
      }
      break;
    }
    return result;
  }

  private boolean hasLeavingArm(Statement.If branch) {
    Statement otherwise = branch.otherwise();
    return alwaysLeaves(branch.then()) || (otherwise != null && alwaysLeaves(otherwise));
  }

  /** Moves what follows a branch into the arm that may carry on. */
  private Statement absorb(Statement.If branch, List<Statement> rest) {
    Position at = branch.position();
    boolean thenLeaves = alwaysLeaves(branch.then());
    Statement staying = thenLeaves ? branch.otherwise() : branch.then();
    Statement longer = new Statement.Block(at, Syntax.joined(spliced(staying), rest));
    return thenLeaves
        ? new Statement.If(at, branch.condition(), branch.then(), longer)
        : new Statement.If(at, branch.condition(), longer, branch.otherwise());
  }

  private static List<Statement> spliced(@Nullable Statement arm) {
    if (arm instanceof Statement.Block block
        && block.statements().stream().noneMatch(Statement.Declaration.class::isInstance)) {
      return block.statements();
    }
    return arm == null ? List.of() : List.of(arm);
  }

  private Statement rewrite(Statement statement, Region region, boolean guarded) {
    Position at = statement.position();
    return switch (statement) {
      case Statement.Block block ->
          new Statement.Block(at, sequence(block.statements(), region, guarded));
      case Statement.Profile profile -> rewrite(profile.body(), region, guarded);
      case Statement.If(_, var condition, var then, var otherwise) ->
          new Statement.If(
              at,
              condition,
              rewrite(then, region, guarded),
              otherwise == null ? null : rewrite(otherwise, region, guarded));
      case Statement.While _, Statement.For _, Statement.ForEach _ ->
          loop(statement, new Region(region, guarded));
      case Statement.Break _, Statement.Continue _, Statement.Return _ ->
          jump(statement, region, guarded);
      default -> statement;
    };
  }

  private Statement loop(Statement loop, Region region) {
    Position at = loop.position();
    Statement body = new Statement.Block(at, body(Syntax.children(loop), region));
    Statement guarded = region.stops ? unless(region.stop, body) : body;
    Statement plain =
        switch (loop) {
          case Statement.For it ->
              new Statement.For(at, it.variable(), it.from(), it.to(), guarded);
          case Statement.ForEach it ->
              new Statement.ForEach(at, it.variable(), it.container(), guarded);
          default -> {
            Expression condition = ((Statement.While) loop).condition();
            if (region.stops) {
              condition = new Expression.Binary(at, Operator.AND, not(at, region.stop), condition);
            }
            yield new Statement.While(at, condition, body);
          }
        };
    return region.stops ? new Statement.Block(at, List.of(declare(at, region.stop), plain)) : plain;
  }

  private static Statement jump(Statement jump, Region innermost, boolean guardedThere) {
    Position at = jump.position();
    boolean returns = jump instanceof Statement.Return;
    List<Statement> steps = new ArrayList<>(returns ? List.of(jump) : List.of());
    boolean guarded = guardedThere;
    for (Region region = innermost; region != null; region = returns ? region.outer : null) {
      if (guarded) {
        steps.add(raise(at, region.skip));
      }
      if (region.outer != null && !(jump instanceof Statement.Continue)) {
        region.stops = true;
        steps.add(raise(at, region.stop));
      }
      guarded = region.guardedInOuter;
    }
    return new Statement.Block(at, steps);
  }

  /** Whether a statement may jump to somewhere outside itself. */
  private boolean mayLeave(Statement statement) {
    Boolean known = leaving.get(statement);
    if (known == null) {
      known =
          switch (statement) {
            case Statement.Break _, Statement.Continue _, Statement.Return _ -> true;
            case Statement.While _, Statement.For _, Statement.ForEach _ -> mayReturn(statement);
            default -> anyMayLeave(Syntax.children(statement));
          };
      leaving.put(statement, known);
    }
    return known;
  }

  private boolean anyMayLeave(List<Statement> statements) {
    for (Statement statement : statements) {
      if (mayLeave(statement)) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayReturn(Statement statement) {
    for (Statement child : Syntax.children(statement)) {
      if (mayReturn(child)) {
        return true;
      }
    }
    return statement instanceof Statement.Return;
  }

  private static boolean alwaysLeaves(Statement statement) {
    return switch (statement) {
      case Statement.Break _, Statement.Continue _, Statement.Return _ -> true;
      case Statement.Reject _, Statement.FatalError _ -> true;
      case Statement.If(_, _, var then, var otherwise) ->
          otherwise != null && alwaysLeaves(then) && alwaysLeaves(otherwise);
      case Statement.Block _, Statement.Profile _ ->
          Syntax.children(statement).stream().anyMatch(Jumps::alwaysLeaves);
      default -> false;
    };
  }

  private static Statement declare(Position at, String flag) {
    SizedType type = new SizedType.Basic(BaseType.INT, List.of(), new Constraint.None());
    return new Statement.Declaration(at, type, flag, new Expression.IntLiteral(at, 0));
  }

  private static Statement raise(Position at, String flag) {
    return new Statement.Assignment(
        at, new Expression.Variable(at, flag), null, new Expression.IntLiteral(at, 1));
  }

  private static Statement unless(String flag, Statement body) {
    return new Statement.If(body.position(), not(body.position(), flag), body, null);
  }

  private static Expression not(Position at, String flag) {
    return new Expression.Unary(at, Operator.NOT, new Expression.Variable(at, flag));
  }
}
