package org.alea.ad.engine.emit;

import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.derivative.reverse.Sweeps;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operands;

/** The fields of a generated class, which are declared as its code comes to need them. */
final class Symbols {
  static final ClassDesc SELF = ClassDesc.of("org.alea.ad.engine.emit.Generated");
  static final ClassDesc BASE = of(CompiledFrame.class);
  static final ClassDesc MEMORY = of(Memory.class);
  static final ClassDesc OPERANDS = of(Operands.class);
  static final ClassDesc REALS = CD_double.arrayType();
  static final ClassDesc INTS = CD_int.arrayType();

  final CompiledFrame.Layout layout =
      new CompiledFrame.Layout(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

  /** The registers and indices that outlive a call of a routine. */
  final Map<Expr, String> scalars = new LinkedHashMap<>();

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
          scalars.putIfAbsent(scalar, "r" + scalars.size());
        }
      }
    }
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
    code.getstatic(SELF, "k" + constantNumbers.get(value), type);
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
    if (owner.length() == Buffer.DYNAMIC) {
      loadMemory(code, owner);
      code.invokevirtual(MEMORY, accessor, MethodTypeDesc.of(type));
    } else {
      String field = accessor + number(owner);
      fixedArrays.putIfAbsent(field, new FixedArray(number(owner), accessor, type));
      code.aload(0).getfield(SELF, field, type);
    }
  }

  void loadMemory(CodeBuilder code, Buffer buffer) {
    code.aload(0).getfield(SELF, "m" + number(buffer), MEMORY);
  }

  void loadOperands(CodeBuilder code, Stmt.Call call) {
    if (callNumbers.putIfAbsent(call, layout.calls().size()) == null) {
      layout.calls().add(call);
    }
    code.aload(0).getfield(SELF, "c" + callNumbers.get(call), OPERANDS);
  }

  int add(Stmt.Check check) {
    layout.checks().add(check);
    return layout.checks().size() - 1;
  }

  private int number(Buffer buffer) {
    return bufferNumbers.computeIfAbsent(
        buffer,
        _ -> {
          layout.buffers().add(buffer);
          return layout.buffers().size() - 1;
        });
  }
}
