package org.alea.stan.types;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.UnsizedType;

/** A program that has passed the checker, with what the checker learnt. It changes no further. */
public final class CheckedProgram {
  private static final int MOST_WARNINGS = 20;

  private final Program program;
  private final UserFunctions functions;
  private final IdentityHashMap<Expression, UnsizedType> types = new IdentityHashMap<>();
  private final IdentityHashMap<Expression, FunctionDefinition> callbacks = new IdentityHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  CheckedProgram(Program program, UserFunctions functions) {
    this.program = program;
    this.functions = functions;
  }

  /** The syntax tree. */
  public Program program() {
    return program;
  }

  /** The program's own functions. */
  public UserFunctions functions() {
    return functions;
  }

  /** The type of a node of this program that has a value, before any promotion. */
  public UnsizedType typeOf(Expression expression) {
    return Objects.requireNonNull(types.get(expression), "not a value of this program");
  }

  /** Whether this is a call of a higher-order function. */
  public boolean hasCallback(Expression.Call call) {
    return callbacks.containsKey(call);
  }

  /** The overload that a call of a higher-order function names in its first argument. */
  public FunctionDefinition callback(Expression.Call call) {
    return Objects.requireNonNull(callbacks.get(call), "not a higher-order call of this program");
  }

  /** What is allowed but probably not meant, each with its file and line. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  void noteType(Expression expression, UnsizedType type) {
    types.put(expression, type);
  }

  void noteCallback(Expression.Call call, FunctionDefinition callback) {
    callbacks.put(call, callback);
  }

  void warn(Position position, String message) {
    if (warnings.size() < MOST_WARNINGS) {
      warnings.add(position + ": " + message);
    }
  }
}
