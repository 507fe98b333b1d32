package org.alea.stan.types;

import java.util.List;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;

/** How control leaves a statement, by Stan's rule for whether a function always returns. */
enum ControlExit {
  /** Every path returns or throws. */
  RETURNS,
  /** Some path leaves the enclosing loop. */
  BREAKS,
  FALLS_THROUGH;

  /** As in Stan, a loop whose body always returns counts as returning, though it may not run. */
  static ControlExit of(Statement statement) {
    return switch (statement) {
      case Statement.Return _, Statement.Reject _, Statement.FatalError _ -> RETURNS;
      case Statement.Break _ -> BREAKS;
      case Statement.Block block -> of(block.statements());
      case Statement.Profile profile -> of(profile.body());
      case Statement.If branch ->
          either(
              of(branch.then()),
              branch.otherwise() == null ? FALLS_THROUGH : of(branch.otherwise()));
      case Statement.For loop -> afterLoop(of(loop.body()), false);
      case Statement.ForEach loop -> afterLoop(of(loop.body()), false);
      case Statement.While loop ->
          afterLoop(
              of(loop.body()),
              loop.condition() instanceof Expression.IntLiteral literal && literal.value() != 0);
      default -> FALLS_THROUGH;
    };
  }

  private static ControlExit of(List<Statement> statements) {
    for (Statement statement : statements) {
      ControlExit ending = of(statement);
      if (ending != FALLS_THROUGH || statement instanceof Statement.Continue) {
        return ending;
      }
    }
    return FALLS_THROUGH;
  }

  private static ControlExit either(ControlExit one, ControlExit other) {
    return one == other ? one : one == BREAKS || other == BREAKS ? BREAKS : FALLS_THROUGH;
  }

  private static ControlExit afterLoop(ControlExit body, boolean endless) {
    return body == RETURNS || (endless && body != BREAKS) ? RETURNS : FALLS_THROUGH;
  }
}
