package org.alea.spark.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.api.InputException;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.model.StanProgram;
import org.alea.stan.types.TypeChecker;

/**
 * A program that is proved to have a term for each row.
 *
 * @param withoutRowOutputs the same density, without the generated quantities that read rows
 * @param rowVariables the variables whose values depend on the rows
 */
public record Separation(StanProgram withoutRowOutputs, Set<String> rowVariables) {
  /**
   * Checks a program.
   *
   * @param count the input that is the number of rows
   * @param columns the inputs that the rows supply
   * @throws InputException with the line, if the rows can't be split
   */
  public static Separation of(StanProgram unit, String count, Set<String> columns) {
    Program program = unit.checked().program();
    DependenceScope scope = new DependenceScope(unit);
    try {
      refuseTarget(program);
      check(program, scope, count, columns);
    } catch (StanException refusal) {
      throw new InputException(Objects.requireNonNull(refusal.getMessage()), refusal);
    }
    Set<String> dependent = new HashSet<>(scope.names());
    dependent.removeIf(name -> scope.of(name).isPlain());
    Program trimmed =
        new Program(
            program.functions(),
            program.data(),
            program.transformedData(),
            program.parameters(),
            program.transformedParameters(),
            program.model(),
            without(program.generatedQuantities(), dependent),
            program.includes());
    return new Separation(
        new StanProgram(TypeChecker.check(trimmed, unit.libraries()), unit.libraries()), dependent);
  }

  private static void refuseTarget(Program program) {
    List<Statement> all = new ArrayList<>(program.model());
    all.addAll(program.transformedParameters());
    program.functions().forEach(function -> Stream.ofNullable(function.body()).forEach(all::add));
    for (Statement statement : all) {
      Syntax.visit(
          statement,
          expression -> {
            if (expression instanceof Expression.Target) {
              throw ExpressionDependence.across(expression);
            }
          });
    }
  }

  private static void check(
      Program program, DependenceScope scope, String count, Set<String> columns) {
    StatementDependence statements = new StatementDependence(scope);
    for (Statement statement : program.data()) {
      statements.check(statement);
      String name = ((Statement.Declaration) statement).name();
      if (name.equals(count)) {
        scope.set(name, RowDependence.COUNT);
      } else if (scope.of(name) == RowDependence.COLUMN && !columns.contains(name)) {
        throw DependenceScope.refusal(
            statement.position(), "'" + name + "' has a value for each row, but is not in --rows");
      }
    }
    program.transformedData().forEach(statements::check);
    for (Statement statement : program.parameters()) {
      statements.check(statement);
      String name = ((Statement.Declaration) statement).name();
      if (scope.of(name) == RowDependence.COLUMN) {
        throw DependenceScope.refusal(
            statement.position(), "'" + name + "' is a parameter for each row");
      }
    }
    scope.allowSums();
    program.transformedParameters().forEach(statements::check);
    Set<String> outputs = scope.names();
    program.model().forEach(statements::check);
    scope.forgetAllBut(outputs);
  }

  /** Drops each statement that mentions a dependent variable, which makes its targets dependent. */
  private static List<Statement> without(List<Statement> block, Set<String> dependent) {
    List<Statement> kept = new ArrayList<>(block);
    for (int before = -1; before != kept.size(); ) {
      before = kept.size();
      for (Statement statement : List.copyOf(kept)) {
        Set<String> written = new HashSet<>(Syntax.assigned(statement));
        if (statement instanceof Statement.Declaration declaration) {
          written.add(declaration.name());
        }
        Set<String> mentioned = new HashSet<>(written);
        Syntax.visit(
            statement,
            expression -> {
              if (expression instanceof Expression.Variable variable) {
                mentioned.add(variable.name());
              }
            });
        if (!Collections.disjoint(mentioned, dependent)) {
          kept.remove(statement);
          dependent.addAll(written);
        }
      }
    }
    return kept;
  }
}
