package org.alea.ad.model;

import java.util.List;
import java.util.Optional;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.ir.analysis.Work;
import org.alea.ad.passes.table.TablePlan;
import org.alea.ad.run.Machine;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Model;
import org.alea.api.TermTable;
import org.alea.api.Variable;
import org.alea.math.simd.Simd;

/** A lowered model behind the public interface. */
final class ProgramModel implements Model, Explanation {
  /** A gradient's operations for each one of the value's. */
  private static final int GRADIENT_FACTOR = 3;

  private final LoweredModel lowered;
  private final Compiler compiler;
  private final Machine.Linker linker;
  private final Densities densities;

  ProgramModel(LoweredModel lowered, Compiler compiler) {
    this.lowered = lowered;
    this.compiler = compiler;
    this.linker = compiler.linker();
    this.densities = new Densities(lowered.density(), compiler);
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
    return new ProgramEvaluator(lowered, densities, jacobian, machine());
  }

  /** A machine for one thread. */
  Machine machine() {
    Machine machine = new Machine(linker, compiler.settings().printer());
    machine.setSimd(Simd.Mode.valueOf(compiler.settings().simd().name()));
    return machine;
  }

  @Override
  public long operationsPerGradient() {
    TablePlan plan = densities.plan();
    double scalar = DeepStack.call(() -> Work.operations(plan.density().body()));
    return (long) (plan.kernelOperations() + GRADIENT_FACTOR * scalar);
  }

  @Override
  public <T> Optional<T> capability(Class<T> type) {
    return type == TermTable.class
        ? Optional.of(type.cast(new ProgramTermTable(this, densities)))
        : Model.super.capability(type);
  }

  @Override
  public String engine() {
    return compiler.settings().gradient();
  }

  @Override
  public List<Term> terms() {
    return densities.plan().terms();
  }
}
