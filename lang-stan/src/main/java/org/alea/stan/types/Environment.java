package org.alea.stan.types;

import java.util.HashSet;
import java.util.Set;
import org.alea.stan.ast.Limits;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Suffix;

/** The state that the parts of the checker share while they walk one program. */
final class Environment {
  final Builtins builtins;
  final CheckedProgram findings;
  final UserFunctions functions;
  final Scope scope = new Scope();
  private int height;

  Environment(Builtins builtins, CheckedProgram findings) {
    this.builtins = builtins;
    this.findings = findings;
    this.functions = findings.functions();
  }

  boolean hasFunction(String name) {
    return !functions.overloads(name).isEmpty() || builtins.has(Suffix.normalized(name));
  }

  Set<String> functionNames() {
    Set<String> names = new HashSet<>(builtins.names());
    names.addAll(functions.names());
    names.addAll(HigherOrderChecker.names());
    return names;
  }

  /** Steps down the tree. This bounds the recursion of the checker and of all that follows it. */
  void descend(Position position) {
    height++;
    if (height > Limits.HEIGHT) {
      throw new StanException(
          position,
          "a chain of operators or branches is longer than the limit of "
              + Limits.HEIGHT
              + "; split it, or use a loop");
    }
  }

  void ascend() {
    height--;
  }

  /** Whether a parameter so far is an integer, so that transformed parameters may be too. */
  boolean hasIntegerParameters;
}
