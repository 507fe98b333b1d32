package org.alea.math.simd;

import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes a {@link FusedLoop} as bytecode that calls the Vector API. */
final class FusedWriter {
  private static final String API = "jdk.incubator.vector";
  private static final ClassDesc DOUBLES = ClassDesc.of(API, "DoubleVector");
  private static final ClassDesc VECTOR = ClassDesc.of(API, "Vector");
  private static final ClassDesc MASK = ClassDesc.of(API, "VectorMask");
  private static final ClassDesc SPECIES = ClassDesc.of(API, "VectorSpecies");
  private static final ClassDesc OPERATORS = ClassDesc.of(API, "VectorOperators");
  private static final ClassDesc COMPARISON = OPERATORS.nested("Comparison");
  private static final ClassDesc COLUMN = CD_double.arrayType();
  private static final ClassDesc KERNELS = ClassDesc.of(VectorColumns.class.getName());

  private final CodeBuilder code;
  private final int row;

  /** The locals that hold each column's array, and each operand's vector. */
  private final Map<Integer, Integer> arrays = new HashMap<>();

  private final Map<Integer, Integer> vectors = new HashMap<>();

  private FusedWriter(CodeBuilder code) {
    this.code = code;
    row = code.allocateLocal(TypeKind.INT);
  }

  static FusedLoop compile(List<FusedLoop.Step> steps) {
    MethodTypeDesc plain = MethodTypeDesc.of(CD_void);
    byte[] bytes =
        ClassFile.of()
            .build(
                ClassDesc.of(FusedWriter.class.getPackageName(), "Fused"),
                type ->
                    type.withInterfaceSymbols(ClassDesc.of(FusedLoop.class.getName()))
                        .withMethodBody(
                            ConstantDescs.INIT_NAME,
                            plain,
                            0,
                            code ->
                                code.aload(0)
                                    .invokespecial(
                                        ConstantDescs.CD_Object, ConstantDescs.INIT_NAME, plain)
                                    .return_())
                        .withMethodBody(
                            "run",
                            MethodTypeDesc.of(CD_boolean, COLUMN.arrayType(), COLUMN, CD_int),
                            ClassFile.ACC_PUBLIC,
                            code -> new FusedWriter(code).write(steps)));
    try {
      return (FusedLoop)
          MethodHandles.lookup()
              .defineHiddenClass(bytes, true)
              .lookupClass()
              .getDeclaredConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void write(List<FusedLoop.Step> steps) {
    Set<Integer> written = new HashSet<>();
    for (FusedLoop.Step step : steps) {
      step.operands().stream().filter(it -> !written.contains(it)).forEach(this::prepare);
      written.add(step.result());
      if (step.kept()) {
        prepare(step.result());
      }
    }
    Label start = code.newLabel();
    Label end = code.newLabel();
    code.loadConstant(0).istore(row).labelBinding(start).iload(row).iload(3).if_icmpge(end);
    for (FusedLoop.Step step : steps) {
      compute(step.operation(), step.operands().stream().mapToInt(this::vector).toArray());
      int result = keep(step.result());
      if (step.kept()) {
        code.aload(result).aload(Objects.requireNonNull(arrays.get(step.result()))).iload(row);
        code.invokevirtual(DOUBLES, "intoArray", MethodTypeDesc.of(CD_void, COLUMN, CD_int));
      }
    }
    code.iinc(row, VectorColumns.LANES).goto_(start).labelBinding(end).loadConstant(1).ireturn();
  }

  /** Fetches a column's array, or a uniform's number, before the loop. */
  private void prepare(int operand) {
    if (!arrays.containsKey(operand)) {
      int local = code.allocateLocal(operand < 0 ? TypeKind.DOUBLE : TypeKind.REFERENCE);
      arrays.put(operand, local);
      if (operand < 0) {
        code.aload(2).loadConstant(~operand).daload().dstore(local);
      } else {
        code.aload(1).loadConstant(operand).aaload().astore(local);
      }
    }
  }

  private int vector(int operand) {
    Integer known = vectors.get(operand);
    if (known != null) {
      return known;
    }
    int source = Objects.requireNonNull(arrays.get(operand));
    code.getstatic(KERNELS, "SPECIES", SPECIES);
    if (operand < 0) {
      code.dload(source)
          .invokestatic(DOUBLES, "broadcast", MethodTypeDesc.of(DOUBLES, SPECIES, CD_double));
    } else {
      code.aload(source)
          .iload(row)
          .invokestatic(DOUBLES, "fromArray", MethodTypeDesc.of(DOUBLES, SPECIES, COLUMN, CD_int));
    }
    return keep(operand);
  }

  private int keep(int operand) {
    int local = code.allocateLocal(TypeKind.REFERENCE);
    code.astore(local);
    vectors.put(operand, local);
    return local;
  }

  private void compute(FusedLoop.Operation operation, int[] in) {
    switch (operation) {
      case ADD -> call("add", in);
      case SUBTRACT -> call("sub", in);
      case MULTIPLY -> call("mul", in);
      case DIVIDE -> call("div", in);
      case MULTIPLY_ADD -> call("fma", in);
      case MIN -> call("min", in);
      case MAX -> call("max", in);
      case ABS -> call("abs", in);
      case SQRT -> call("sqrt", in);
      case LESS -> truth("LT", in);
      case LESS_OR_EQUAL -> truth("LE", in);
      case EQUAL -> truth("EQ", in);
      case SELECT -> {
        code.aload(in[1]).aload(in[2]);
        blendWhereZero(in[0]);
      }
      case SCALE -> {
        call("mul", in);
        constant(0);
        blendWhereZero(in[0]);
      }
    }
  }

  private void call(String method, int[] in) {
    Arrays.stream(in).forEach(code::aload);
    code.invokevirtual(
        DOUBLES, method, MethodTypeDesc.of(DOUBLES, Collections.nCopies(in.length - 1, VECTOR)));
  }

  private void constant(double value) {
    code.getstatic(KERNELS, "SPECIES", SPECIES).loadConstant(value);
    code.invokestatic(DOUBLES, "broadcast", MethodTypeDesc.of(DOUBLES, SPECIES, CD_double));
  }

  private void truth(String comparison, int[] in) {
    constant(0);
    constant(1);
    code.aload(in[0]).getstatic(OPERATORS, comparison, COMPARISON).aload(in[1]);
    compareAndBlend();
  }

  private void blendWhereZero(int condition) {
    code.aload(condition).getstatic(OPERATORS, "EQ", COMPARISON);
    constant(0);
    compareAndBlend();
  }

  private void compareAndBlend() {
    code.invokevirtual(DOUBLES, "compare", MethodTypeDesc.of(MASK, COMPARISON, VECTOR));
    code.invokevirtual(DOUBLES, "blend", MethodTypeDesc.of(DOUBLES, VECTOR, MASK));
  }
}
