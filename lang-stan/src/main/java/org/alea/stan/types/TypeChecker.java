package org.alea.stan.types;

import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.FunctionDefinition.Parameter;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.types.Scope.Role;

/** Checks a whole program, block by block. */
public final class TypeChecker {
  private TypeChecker() {}

  /**
   * Checks {@code program}, which may call {@code builtins}.
   *
   * @throws StanException at the first fault
   */
  public static CheckedProgram check(Program program, Builtins builtins) {
    SignatureChecker.check(program.functions(), builtins);
    CheckedProgram checked =
        new CheckedProgram(program, new UserFunctions(program.functions(), builtins));
    Environment environment = new Environment(builtins, checked);
    StatementChecker statements = new StatementChecker(environment);
    for (FunctionDefinition function : program.functions()) {
      checkBody(function, environment.scope, statements);
    }
    statements.topLevel(program.data(), Block.DATA);
    statements.topLevel(program.transformedData(), Block.TRANSFORMED_DATA);
    statements.topLevel(program.parameters(), Block.PARAMETERS);
    statements.topLevel(program.transformedParameters(), Block.TRANSFORMED_PARAMETERS);
    statements.scoped(program.model(), new Context(Block.MODEL, null, false, false));
    statements.topLevel(program.generatedQuantities(), Block.GENERATED_QUANTITIES);
    return checked;
  }

  private static void checkBody(
      FunctionDefinition function, Scope scope, StatementChecker statements) {
    scope.nested(
        () -> {
          for (Parameter parameter : function.parameters()) {
            Typed typed = new Typed(parameter.type(), parameter.dataOnly());
            scope.declare(
                parameter.name(),
                new Scope.Symbol(
                    parameter.position(), typed, Block.FUNCTIONS, Role.FUNCTION_ARGUMENT));
          }
          Statement.Block body = function.body();
          if (body != null) {
            statements.scoped(
                body.statements(), new Context(Block.FUNCTIONS, function, false, false));
            if (function.result() != null && ControlExit.of(body) != ControlExit.RETURNS) {
              throw new StanException(
                  function.position(),
                  "%s must return %s, but can reach its end without a return statement"
                      .formatted(function.name(), function.result()));
            }
          }
        });
  }
}
