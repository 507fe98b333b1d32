package org.alea.ad.engine.emit;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_double;
import static org.alea.ad.engine.emit.Symbols.BASE;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Primitive;
import org.alea.math.special.Elementary;
import org.alea.math.special.Gamma;

/** Writes the bytecode of expression trees. */
final class ExpressionWriter {
  private static final ClassDesc MATH = Symbols.of(Math.class);
  private static final ClassDesc ELEMENTARY = Symbols.of(Elementary.class);
  private static final ClassDesc GAMMA = Symbols.of(Gamma.class);

  private final CodeBuilder code;
  private final Symbols symbols;
  private final Consumer<Expr> scalars;

  /** Takes what pushes a register or an index. */
  ExpressionWriter(CodeBuilder code, Symbols symbols, Consumer<Expr> scalars) {
    this.code = code;
    this.symbols = symbols;
    this.scalars = scalars;
  }

  static TypeKind kind(Expr expression) {
    return expression.isInteger() ? TypeKind.INT : TypeKind.DOUBLE;
  }

  void push(Expr expression) {
    switch (expression) {
      case Constant constant when constant.isInteger() ->
          Symbols.loadInt(code, (int) constant.value());
      case Constant constant -> symbols.loadReal(code, constant.value());
      case Load load -> {
        symbols.loadArray(code, load.buffer());
        push(load.position());
        code.arrayLoad(kind(load));
      }
      case Apply apply when apply.operation() instanceof Op op -> push(op, apply);
      case Apply apply -> push((Primitive) apply.operation(), apply.operands());
      default -> scalars.accept(expression);
    }
  }

  /** Pushes a new array of the values, as reals. */
  void pushArray(List<Expr> values) {
    code.loadConstant(values.size()).newarray(TypeKind.DOUBLE);
    for (int i = 0; i < values.size(); i++) {
      code.dup().loadConstant(i);
      push(values.get(i).toReal());
      code.dastore();
    }
  }

  /** Jumps if the integer's truth is {@code when}. */
  void jump(Expr condition, boolean when, Label to) {
    Op op = condition instanceof Apply apply && apply.operation() instanceof Op o ? o : Op.DETACH;
    List<Expr> operands = condition.operands();
    if (op == Op.EQUAL && operands.getLast().isInteger() && operands.getLast().is(0)) {
      jump(operands.getFirst(), !when, to);
    } else if (op == Op.LESS || op == Op.LESS_OR_EQUAL || op == Op.EQUAL) {
      compare(op, operands, when, to);
    } else if (op == Op.AND || op == Op.OR) {
      boolean decisive = op == Op.OR;
      Label end = code.newLabel();
      jump(operands.getFirst(), decisive, when == decisive ? to : end);
      jump(operands.getLast(), when, to);
      code.labelBinding(end);
    } else {
      push(condition);
      code.branch(when ? Opcode.IFNE : Opcode.IFEQ, to);
    }
  }

  private void compare(Op op, List<Expr> operands, boolean when, Label to) {
    operands.forEach(this::push);
    if (operands.getFirst().isInteger()) {
      code.branch(
          switch (op) {
            case LESS -> when ? Opcode.IF_ICMPLT : Opcode.IF_ICMPGE;
            case LESS_OR_EQUAL -> when ? Opcode.IF_ICMPLE : Opcode.IF_ICMPGT;
            default -> when ? Opcode.IF_ICMPEQ : Opcode.IF_ICMPNE;
          },
          to);
      return;
    }
    code.dcmpg(); // NaN compares as greater, so every test here fails on it
    code.branch(
        switch (op) {
          case LESS -> when ? Opcode.IFLT : Opcode.IFGE;
          case LESS_OR_EQUAL -> when ? Opcode.IFLE : Opcode.IFGT;
          default -> when ? Opcode.IFEQ : Opcode.IFNE;
        },
        to);
  }

  private void push(Op op, Apply apply) {
    switch (op) {
      case LESS, LESS_OR_EQUAL, EQUAL, AND, OR -> select(apply, Expr.of(1), Expr.of(0));
      case SELECT -> select(apply.operand(0), apply.operand(1), apply.operand(2));
      default -> {
        apply.operands().forEach(this::push);
        operate(op, apply);
      }
    }
  }

  private void select(Expr condition, Expr then, Expr otherwise) {
    Label second = code.newLabel();
    Label end = code.newLabel();
    jump(condition, false, second);
    push(then);
    code.goto_(end).labelBinding(second);
    push(otherwise);
    code.labelBinding(end);
  }

  private CodeBuilder operate(Op op, Apply apply) {
    boolean integer = apply.isInteger();
    return switch (op) {
      case ADD -> integer ? code.iadd() : code.dadd();
      case SUBTRACT -> integer ? code.isub() : code.dsub();
      case MULTIPLY -> integer ? code.imul() : code.dmul();
      case NEGATE -> integer ? code.ineg() : code.dneg();
      case DIVIDE -> code.ddiv();
      case TO_REAL -> code.i2d();
      case TO_INT -> code.d2i();
      case SQUARE -> code.dup2().dmul();
      case DETACH -> code;
      case SCALE -> invoke(BASE, "scale", apply);
      case QUOTIENT -> invoke(BASE, "quotient", apply);
      case REMAINDER -> invoke(BASE, "remainder", apply);
      case ABS -> invoke(MATH, "abs", apply);
      case MIN -> invoke(MATH, "min", apply);
      case MAX -> invoke(MATH, "max", apply);
      case SQRT -> invoke(MATH, "sqrt", apply);
      case EXP -> invoke(ELEMENTARY, "exp", apply);
      case LOG -> invoke(ELEMENTARY, "log", apply);
      case LOG1P -> invoke(ELEMENTARY, "log1p", apply);
      case LOG1P_EXP -> invoke(ELEMENTARY, "log1pExp", apply);
      case INV_LOGIT -> invoke(ELEMENTARY, "invLogit", apply);
      case LOG_GAMMA -> invoke(GAMMA, "logGamma", apply);
      case DIGAMMA -> invoke(GAMMA, "digamma", apply);
      case TRIGAMMA -> invoke(GAMMA, "trigamma", apply);
      case LESS, LESS_OR_EQUAL, EQUAL, AND, OR, SELECT ->
          throw new IllegalArgumentException(op + " is written as a branch");
    };
  }

  private CodeBuilder invoke(ClassDesc owner, String method, Apply apply) {
    return code.invokestatic(
        owner, method, uniform(Symbols.typeOf(apply), apply.operands().size()));
  }

  private static MethodTypeDesc uniform(ClassDesc type, int parameters) {
    return MethodTypeDesc.of(type, Collections.nCopies(parameters, type));
  }

  private void push(Primitive primitive, List<Expr> operands) {
    switch (primitive.body()) {
      case Primitive.Body.One one -> call(one.code(), DoubleUnaryOperator.class, operands);
      case Primitive.Body.Two two -> call(two.code(), DoubleBinaryOperator.class, operands);
      case Primitive.Body.Three three -> call(three.code(), Primitive.Ternary.class, operands);
      case Primitive.Body.Many many -> {
        ClassDesc type = Symbols.of(ToDoubleFunction.class);
        symbols.loadConstant(code, many.code(), type);
        pushArray(operands);
        code.invokeinterface(type, "applyAsDouble", MethodTypeDesc.of(CD_double, CD_Object));
      }
    }
  }

  private void call(Object function, Class<?> type, List<Expr> operands) {
    symbols.loadConstant(code, function, Symbols.of(type));
    operands.forEach(this::push);
    code.invokeinterface(Symbols.of(type), "applyAsDouble", uniform(CD_double, operands.size()));
  }
}
