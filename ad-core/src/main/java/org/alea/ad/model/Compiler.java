package org.alea.ad.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Packing;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.engine.CachingLinker;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.engine.GradientEngine;
import org.alea.ad.engine.tape.TapeEngine;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.analysis.Work;
import org.alea.ad.passes.Pass;
import org.alea.ad.passes.Passes;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Memory;
import org.alea.api.CompileSettings;
import org.alea.api.Model;
import org.alea.api.RandomStreams;

/** Runs and compiles the code of one program, under one set of settings. */
public final class Compiler {
  /** Below this many operations, interpreting ends sooner than writing a class. */
  private static final double WORTH_COMPILING = 100_000;

  private final CompileSettings settings;
  private final GradientEngine engine;
  private final Passes asked;
  private final Passes passes;
  private final RandomGenerator random;

  public Compiler(CompileSettings settings) {
    this.settings = settings;
    this.engine = settings.registry().require(GradientEngine.class, settings.gradient());
    this.asked = Passes.allBut(settings.disabledPasses());
    this.passes = engine.takesPasses() ? asked : Passes.NONE;
    this.random = new RandomStreams(settings.seed(), 0).stream(0, "transformed data");
  }

  /** Runs a recursive walk on a stack that holds any program within the stated limits. */
  public static <T> T onDeepStack(Supplier<T> walk) {
    return DeepStack.call(walk);
  }

  /**
   * Writes code, runs it now, and returns its values as constants. A value that is data already
   * comes back as it is.
   *
   * @throws Failure if the code rejects or is wrong
   */
  public List<Value> evaluate(Function<Code, List<Value>> program) {
    Code code = new Code();
    List<Value> values = new ArrayList<>(program.apply(code));
    List<Value> computed = values.stream().filter(value -> !isData(value)).toList();
    List<Type> types = computed.stream().map(Value::type).toList();
    List<Buffer> outputs = Packing.buffers(types);
    Packing.pack(code, computed, outputs);
    Procedure procedure = new Procedure("data", List.of(), outputs).define(code.statements());
    var results = Packing.unpack(types, onDeepStack(() -> run(procedure))).iterator();
    values.replaceAll(value -> isData(value) ? value : results.next());
    return values;
  }

  private static boolean isData(Value value) {
    return value.leaves().stream().allMatch(leaf -> leaf.storage() != null && leaf.isStatic());
  }

  /** Runs a procedure that has no inputs, and returns its outputs as constant buffers. */
  List<Buffer> run(Procedure procedure) {
    Machine machine = new Machine(linker(), settings.printer());
    machine.setRandom(random);
    Frame frame =
        Work.operations(procedure.body()) < WORTH_COMPILING
            ? new TapeEngine().prepare(procedure, false, Passes.NONE).apply(machine)
            : machine.open(procedure, false);
    frame.forward();
    List<Buffer> results = new ArrayList<>();
    for (Buffer output : procedure.outputs()) {
      results.add(constant(output.name(), frame.output(results.size())));
    }
    return results;
  }

  private static Buffer constant(String name, Memory memory) {
    int length = memory.length();
    if (memory.isInteger()) {
      return Buffer.of(name, Arrays.copyOf(memory.ints(), length));
    }
    double[] values = memory.values();
    return Buffer.of(name, values.length == length ? values : Arrays.copyOf(values, length));
  }

  /** The model. Its code is optimized and compiled when it is first needed. */
  public Model compile(LoweredModel lowered) {
    return new ProgramModel(lowered, this, linker());
  }

  Machine.Linker linker() {
    return new CachingLinker(engine, passes);
  }

  CompileSettings settings() {
    return settings;
  }

  /** Whether a pass is on that does not depend on the engine. */
  boolean has(Pass pass) {
    return asked.has(pass);
  }

  Passes passes() {
    return passes;
  }
}
