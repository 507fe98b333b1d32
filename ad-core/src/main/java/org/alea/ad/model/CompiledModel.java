package org.alea.ad.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.analysis.Statements;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.Pass;
import org.alea.ad.passes.Precompute;
import org.alea.ad.run.Machine;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.api.Variable;
import org.alea.math.simd.Simd;

/** A lowered model behind the public interface. */
final class CompiledModel implements Model, Explanation {
  private final LoweredModel lowered;
  private final Compiler compiler;
  private final Machine.Linker linker;
  private final Map<Boolean, Procedure> densities = new HashMap<>();

  CompiledModel(LoweredModel lowered, Compiler compiler) {
    this.lowered = lowered;
    this.compiler = compiler;
    this.linker = compiler.linker();
  }

  @Override
  public int dimension() {
    return lowered.dimension();
  }

  @Override
  public List<Variable> variables() {
    return lowered.variables();
  }

  @Override
  public String coordinateName(int coordinate) {
    return lowered.coordinateName(coordinate);
  }

  @Override
  public Evaluator open(boolean jacobian) {
    Machine machine = new Machine(linker, compiler.settings().printer());
    machine.setSimd(Simd.Mode.valueOf(compiler.settings().simd().name()));
    return new CompiledEvaluator(lowered, density(jacobian), jacobian, machine);
  }

  private synchronized Procedure density(boolean jacobian) {
    return densities.computeIfAbsent(jacobian, _ -> DeepStack.call(() -> optimize(jacobian)));
  }

  private Procedure optimize(boolean jacobian) {
    Procedure code = lowered.density();
    code =
        code.withBody(
            Statements.replace(
                code.body(),
                s ->
                    !jacobian && s instanceof Stmt.Accumulate a && a.role() == Stmt.Role.JACOBIAN
                        ? List.of()
                        : List.of(s)));
    if (compiler.passes().contains(Pass.PRECOMPUTE)) {
      code = Precompute.apply(code, compiler::run);
    }
    return code;
  }

  @Override
  public String engine() {
    return compiler.settings().gradient();
  }

  @Override
  public List<Term> terms() {
    return List.of();
  }
}
