package org.alea.ad.engine.emit;

import static java.lang.classfile.ClassFile.ACC_FINAL;
import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.MTD_void;
import static org.alea.ad.engine.emit.Symbols.BASE;
import static org.alea.ad.engine.emit.Symbols.MEMORY;
import static org.alea.ad.engine.emit.Symbols.OPERANDS;
import static org.alea.ad.engine.emit.Symbols.SELF;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.alea.ad.derivative.reverse.Sweeps;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Storage;

/** Writes and loads the class of a procedure. It is hidden, so it is unloaded with its model. */
final class FrameClass {
  private static final int FIELDS_PER_METHOD = 2000;

  private final Procedure procedure;
  private final Set<Location> active;
  private final List<Routine> routines = new ArrayList<>();
  private final Symbols symbols;

  FrameClass(Procedure procedure, Sweeps sweeps) {
    this.procedure = procedure;
    this.active = sweeps.active();
    Routine.cut("forward", sweeps.forward(), routines);
    Routine.cut("reverse", sweeps.reverse(), routines);
    this.symbols = new Symbols(sweeps, routines);
  }

  Function<Machine, Frame> load() {
    byte[] bytes = ClassFile.of().build(SELF, this::write);
    try {
      Constructor<?> constructor =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(bytes, symbols.constants.toArray(), true)
              .lookupClass()
              .getDeclaredConstructors()[0];
      return opener(constructor, symbols.layout(), procedure, active);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Function<Machine, Frame> opener(
      Constructor<?> constructor,
      CompiledFrame.Layout layout,
      Procedure procedure,
      Set<Location> active) {
    return machine -> {
      try {
        return (Frame) constructor.newInstance(layout, new Storage(procedure, active), machine);
      } catch (ReflectiveOperationException e) {
        if (e instanceof InvocationTargetException && e.getCause() instanceof Error error) {
          throw error;
        }
        throw new IllegalStateException(e);
      }
    };
  }

  private void write(ClassBuilder type) {
    type.withFlags(ACC_FINAL).withSuperclass(BASE);
    for (Routine routine : routines) {
      type.withMethodBody(
          routine.name,
          MTD_void,
          routine.entry ? ACC_PUBLIC : ACC_PRIVATE,
          code -> new RoutineWriter(code, symbols, routine).write());
    }
    symbols.scalars.forEach((scalar, name) -> type.withField(name, Symbols.typeOf(scalar), 0));
    writeConstants(type);
    writeConstructor(type, declareInstanceFields(type));
  }

  private void writeConstants(ClassBuilder type) {
    ClassDesc objects = CD_Object.arrayType();
    for (int i = 0; i < Symbols.withFields(symbols.constants); i++) {
      type.withField("k" + i, symbols.constantTypes.get(i), ACC_STATIC | ACC_FINAL);
    }
    type.withMethodBody(
        "<clinit>",
        MTD_void,
        ACC_STATIC,
        code -> {
          code.invokestatic(CD_MethodHandles, "lookup", MethodTypeDesc.of(CD_MethodHandles_Lookup))
              .ldc("_")
              .ldc(objects)
              .invokestatic(
                  CD_MethodHandles,
                  "classData",
                  MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_String, CD_Class))
              .checkcast(objects);
          for (int i = 0; i < Symbols.withFields(symbols.constants); i++) {
            ClassDesc constant = symbols.constantTypes.get(i);
            code.dup().loadConstant(i).aaload().checkcast(constant);
            code.putstatic(SELF, "k" + i, constant);
          }
          code.return_();
        });
  }

  /** Returns the code that fills each field. */
  private List<Consumer<CodeBuilder>> declareInstanceFields(ClassBuilder type) {
    List<Consumer<CodeBuilder>> fills = new ArrayList<>();
    for (int i = 0; i < Symbols.withFields(symbols.buffers); i++) {
      int number = i;
      fills.add(
          declare(type, "m" + i, MEMORY, code -> Symbols.lookUp(code, "memory", number, MEMORY)));
    }
    for (int i = 0; i < Symbols.withFields(symbols.calls); i++) {
      int number = i;
      fills.add(
          declare(
              type, "c" + i, OPERANDS, code -> Symbols.lookUp(code, "operands", number, OPERANDS)));
    }
    symbols.fixedArrays.forEach(
        (name, array) ->
            fills.add(
                declare(
                    type,
                    name,
                    array.type(),
                    code ->
                        Symbols.lookUp(code, "memory", array.buffer(), MEMORY)
                            .invokevirtual(
                                MEMORY, array.accessor(), MethodTypeDesc.of(array.type())))));
    return fills;
  }

  private static Consumer<CodeBuilder> declare(
      ClassBuilder type, String name, ClassDesc fieldType, Consumer<CodeBuilder> value) {
    type.withField(name, fieldType, 0);
    return code -> {
      value.accept(code.aload(0));
      code.putfield(SELF, name, fieldType);
    };
  }

  private static void writeConstructor(ClassBuilder type, List<Consumer<CodeBuilder>> fills) {
    List<String> methods = new ArrayList<>();
    for (int from = 0; from < fills.size(); from += FIELDS_PER_METHOD) {
      List<Consumer<CodeBuilder>> part =
          fills.subList(from, Math.min(from + FIELDS_PER_METHOD, fills.size()));
      methods.add("fill" + from);
      type.withMethodBody(
          methods.getLast(),
          MTD_void,
          ACC_PRIVATE,
          code -> {
            part.forEach(fill -> fill.accept(code));
            code.return_();
          });
    }
    MethodTypeDesc signature =
        MethodTypeDesc.of(
            CD_void,
            Symbols.of(CompiledFrame.Layout.class),
            Symbols.of(Storage.class),
            Symbols.of(Machine.class));
    type.withMethodBody(
        "<init>",
        signature,
        0,
        code -> {
          code.aload(0).aload(1).aload(2).aload(3).invokespecial(BASE, "<init>", signature);
          methods.forEach(method -> code.aload(0).invokespecial(SELF, method, MTD_void));
          code.return_();
        });
  }
}
