package org.alea.ad.engine.emit;

import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.derivative.reverse.Sweeps;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operands;

/**
 * The fields of a generated class, which are declared as its code comes to need them. A class holds
 * at most 65,535 constants, names included. So only the first things of each kind get a constant or
 * a field of their own, and the rest are found in arrays, by number.
 */
final class Symbols {
  private static final int MOST_NUMBERS = 4000;
  private static final int MOST_SCALARS = 4000;
  private static final int MOST_OBJECTS = 1000;
  static final ClassDesc SELF = ClassDesc.of("org.alea.ad.engine.emit.Generated");
  static final ClassDesc BASE = of(CompiledFrame.class);
  static final ClassDesc MEMORY = of(Memory.class);
  static final ClassDesc OPERANDS = of(Operands.class);
  static final ClassDesc REALS = CD_double.arrayType();
  static final ClassDesc INTS = CD_int.arrayType();

  final List<Buffer> buffers = new ArrayList<>();
  final List<Stmt.Call> calls = new ArrayList<>();
  private final List<Stmt.Check> checks = new ArrayList<>();

  /** The registers and indices that outlive a call of a routine. */
  final Map<Expr, String> scalars = new LinkedHashMap<>();

  /** The places of the other such registers and indices, in the frame's arrays. */
  final Map<Expr, Integer> spilledScalars = new HashMap<>();

  /** The real numbers that did not fit into the class. */
  final List<Double> spilledNumbers = new ArrayList<>();

  private final Set<Double> pooledNumbers = new HashSet<>();

  /** Data and the code of primitives, in static fields so that the JIT sees them as constants. */
  final List<Object> constants = new ArrayList<>();

  final List<ClassDesc> constantTypes = new ArrayList<>();

  /** The arrays of buffers that never grow, each in a field of its own. */
  final Map<String, FixedArray> fixedArrays = new LinkedHashMap<>();

  private final Map<Buffer, Buffer> primals;
  private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt.Call, Integer> callNumbers = new IdentityHashMap<>();
  private final Map<Buffer, Integer> bufferNumbers = new HashMap<>();

  record FixedArray(int buffer, String accessor, ClassDesc type) {}

  Symbols(Sweeps sweeps, List<Routine> routines) {
    this.primals = sweeps.primals();
    Set<Expr> seen = new HashSet<>();
    Set<Expr> temporaries = new HashSet<>(sweeps.temporaries());
    for (Routine routine : routines) {
      for (Expr scalar : routine.uses) {
        boolean carried = !routine.entry && !(scalar instanceof Index);
        if (!seen.add(scalar) || (carried && !temporaries.contains(scalar))) {
          share(scalar);
        }
      }
    }
  }

  private void share(Expr scalar) {
    if (scalars.size() < MOST_SCALARS) {
      scalars.putIfAbsent(scalar, "r" + scalars.size());
    } else if (!scalars.containsKey(scalar)) {
      spilledScalars.putIfAbsent(scalar, spilledScalars.size());
    }
  }

  /** How many of a list of constants, buffers or calls have fields. */
  static int withFields(List<?> objects) {
    return Math.min(objects.size(), MOST_OBJECTS);
  }

  boolean isShared(Expr scalar) {
    return scalars.containsKey(scalar) || spilledScalars.containsKey(scalar);
  }

  void loadScalar(CodeBuilder code, Expr scalar) {
    String field = scalars.get(scalar);
    if (field != null) {
      code.aload(0).getfield(SELF, field, typeOf(scalar));
    } else {
      spilled(code, scalar).arrayLoad(ExpressionWriter.kind(scalar));
    }
  }

  void storeScalar(CodeBuilder code, Expr scalar, Runnable pushValue) {
    String field = scalars.get(scalar);
    if (field != null) {
      code.aload(0);
      pushValue.run();
      code.putfield(SELF, field, typeOf(scalar));
    } else {
      spilled(code, scalar);
      pushValue.run();
      code.arrayStore(ExpressionWriter.kind(scalar));
    }
  }

  private CodeBuilder spilled(CodeBuilder code, Expr scalar) {
    code.aload(0)
        .getfield(BASE, scalar.isInteger() ? "ints" : "reals", scalar.isInteger() ? INTS : REALS);
    return loadInt(code, Objects.requireNonNull(spilledScalars.get(scalar)));
  }

  /** Pushes an integer without a constant of the class. */
  static CodeBuilder loadInt(CodeBuilder code, int value) {
    if (value == (short) value) {
      return code.loadConstant(value);
    }
    int low = (short) value;
    return code.loadConstant((value - low) >> 16).loadConstant(16).ishl().loadConstant(low).iadd();
  }

  void loadReal(CodeBuilder code, double value) {
    if (pooledNumbers.size() < MOST_NUMBERS || pooledNumbers.contains(value)) {
      pooledNumbers.add(value);
      code.loadConstant(value);
    } else {
      loadInt(code.aload(0).getfield(BASE, "numbers", REALS), spilledNumbers.size()).daload();
      spilledNumbers.add(value);
    }
  }

  /** Pushes what a method of the frame finds by number. */
  static CodeBuilder lookUp(CodeBuilder code, String method, int number, ClassDesc type) {
    return loadInt(code.aload(0), number)
        .invokevirtual(BASE, method, MethodTypeDesc.of(type, CD_int));
  }

  private static void load(
      CodeBuilder code, String field, String method, int number, ClassDesc type) {
    if (number < MOST_OBJECTS) {
      code.aload(0).getfield(SELF, field + number, type);
    } else {
      lookUp(code, method, number, type);
    }
  }

  /** What the code finds by number, once it is all written. */
  CompiledFrame.Layout layout() {
    double[] numbers = new double[spilledNumbers.size()];
    Arrays.setAll(numbers, spilledNumbers::get);
    return new CompiledFrame.Layout(
        buffers, calls, checks, constants.toArray(), numbers, spilledScalars.size());
  }

  static ClassDesc of(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  static ClassDesc typeOf(Expr scalar) {
    return scalar.isInteger() ? CD_int : CD_double;
  }

  void loadConstant(CodeBuilder code, Object value, ClassDesc type) {
    if (constantNumbers.putIfAbsent(value, constants.size()) == null) {
      constants.add(value);
      constantTypes.add(type);
    }
    int number = Objects.requireNonNull(constantNumbers.get(value));
    if (number < MOST_OBJECTS) {
      code.getstatic(SELF, "k" + number, type);
    } else {
      lookUp(code, "constant", number, ConstantDescs.CD_Object).checkcast(type);
    }
  }

  /** Pushes the array that holds a buffer now. */
  void loadArray(CodeBuilder code, Buffer buffer) {
    ClassDesc type = buffer.isInteger() ? INTS : REALS;
    if (buffer.isConstant()) {
      loadConstant(code, buffer.isInteger() ? buffer.ints() : buffer.reals(), type);
      return;
    }
    Buffer owner = primals.getOrDefault(buffer, buffer);
    String accessor = !owner.equals(buffer) ? "adjoints" : buffer.isInteger() ? "ints" : "values";
    if (owner.length() == Buffer.DYNAMIC || number(owner) >= MOST_OBJECTS) {
      loadMemory(code, owner);
      code.invokevirtual(MEMORY, accessor, MethodTypeDesc.of(type));
    } else {
      String field = accessor + number(owner);
      fixedArrays.putIfAbsent(field, new FixedArray(number(owner), accessor, type));
      code.aload(0).getfield(SELF, field, type);
    }
  }

  void loadMemory(CodeBuilder code, Buffer buffer) {
    load(code, "m", "memory", number(buffer), MEMORY);
  }

  void loadOperands(CodeBuilder code, Stmt.Call call) {
    if (callNumbers.putIfAbsent(call, calls.size()) == null) {
      calls.add(call);
    }
    load(code, "c", "operands", Objects.requireNonNull(callNumbers.get(call)), OPERANDS);
  }

  int add(Stmt.Check check) {
    checks.add(check);
    return checks.size() - 1;
  }

  private int number(Buffer buffer) {
    return bufferNumbers.computeIfAbsent(
        buffer,
        _ -> {
          buffers.add(buffer);
          return buffers.size() - 1;
        });
  }
}
