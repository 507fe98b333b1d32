package org.alea.stan.lowering;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.alea.stan.analysis.Jumps;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Statement;
import org.alea.stan.types.Builtins;
import org.alea.stan.types.CheckedProgram;

/** A checked program with the libraries that it calls. It is shared between threads. */
public final class Unit {
  private final CheckedProgram checked;
  private final Builtins libraries;
  private final IdentityHashMap<FunctionDefinition, List<Statement>> bodies =
      new IdentityHashMap<>();

  public Unit(CheckedProgram checked, Builtins libraries) {
    this.checked = checked;
    this.libraries = libraries;
  }

  public CheckedProgram checked() {
    return checked;
  }

  public Builtins libraries() {
    return libraries;
  }

  /** A function's statements, without jumps. */
  synchronized List<Statement> body(FunctionDefinition function) {
    return bodies.computeIfAbsent(
        function, _ -> Jumps.remove(Objects.requireNonNull(function.body()).statements()));
  }
}
