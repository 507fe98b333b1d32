package org.alea.ad.engine.emit;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.MTD_void;
import static org.alea.ad.engine.emit.ExpressionWriter.kind;
import static org.alea.ad.engine.emit.Symbols.BASE;
import static org.alea.ad.engine.emit.Symbols.MEMORY;
import static org.alea.ad.engine.emit.Symbols.OPERANDS;
import static org.alea.ad.engine.emit.Symbols.REALS;
import static org.alea.ad.engine.emit.Symbols.SELF;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Stack;

/** Writes the bytecode of one routine. */
final class RoutineWriter {
  private static final ClassDesc STACK = Symbols.of(Stack.class);
  private static final ClassDesc OPERAND = Symbols.of(Operand.class);
  private static final MethodTypeDesc TAKES_INT = MethodTypeDesc.of(CD_void, CD_int);

  private final CodeBuilder code;
  private final Symbols symbols;
  private final Routine routine;
  private final ExpressionWriter expressions;
  private final Map<Expr, Integer> slots = new HashMap<>();
  private final int stackArray;
  private final int stackStart;

  RoutineWriter(CodeBuilder code, Symbols symbols, Routine routine) {
    this.code = code;
    this.symbols = symbols;
    this.routine = routine;
    this.expressions = new ExpressionWriter(code, symbols, this::pushScalar);
    this.stackArray = code.allocateLocal(TypeKind.REFERENCE);
    this.stackStart = code.allocateLocal(TypeKind.INT);
  }

  /** A loop that calls no other routine works on copies of the fields, and writes them back. */
  void write() {
    boolean copiesFields = routine.loops && !routine.callsRoutines;
    for (Expr scalar : routine.uses) {
      boolean field = symbols.isShared(scalar);
      if (field && copiesFields) {
        pushScalar(scalar);
      } else if (!field) {
        expressions.push(new Constant(0, scalar.isInteger()));
      } else {
        continue;
      }
      slots.put(scalar, code.allocateLocal(kind(scalar)));
      code.storeLocal(kind(scalar), slots.get(scalar));
    }
    block(routine.steps);
    for (Expr scalar : routine.writes) {
      if (copiesFields && symbols.isShared(scalar)) {
        symbols.storeScalar(code, scalar, () -> pushScalar(scalar));
      }
    }
    code.return_();
  }

  private void pushScalar(Expr scalar) {
    Integer slot = slots.get(scalar);
    if (slot != null) {
      code.loadLocal(kind(scalar), slot);
    } else {
      symbols.loadScalar(code, scalar);
    }
  }

  private void assign(Expr scalar, Runnable pushValue) {
    Integer slot = slots.get(scalar);
    if (slot != null) {
      pushValue.run();
      code.storeLocal(kind(scalar), slot);
    } else {
      symbols.storeScalar(code, scalar, pushValue);
    }
  }

  private void block(List<Routine.Step> steps) {
    for (Routine.Step step : steps) {
      if (step instanceof Routine.Run run) {
        statement(run.statement(), run.blocks());
      } else if (step instanceof Routine.Invoke invoke) {
        code.aload(0).invokespecial(SELF, invoke.routine().name, MTD_void);
      }
    }
  }

  private void statement(Stmt statement, List<List<Routine.Step>> blocks) {
    switch (statement) {
      case Stmt.Assign s -> assign(s.register(), () -> expressions.push(s.value()));
      case Stmt.Store s -> store(s);
      case Stmt.Allocate s -> allocate(s);
      case Stmt.For s -> countedLoop(s, blocks.getFirst());
      case Stmt.While s -> whileLoop(s, blocks.getFirst());
      case Stmt.If s -> branch(s, blocks);
      case Stmt.Check s -> check(s);
      case Stmt.Call s -> call(s);
      case Stmt.Save s -> save(s.registers());
      case Stmt.Restore s -> restore(s.registers());
      case Stmt.Pullback s -> {
        symbols.loadOperands(code, s.call());
        code.invokevirtual(OPERANDS, "runReverse", MTD_void);
      }
      case Stmt.Accumulate _, Stmt.Factor _ ->
          throw new IllegalArgumentException("the code is not flattened");
    }
  }

  private void store(Stmt.Store store) {
    symbols.loadArray(code, store.buffer());
    expressions.push(store.position());
    expressions.push(store.value());
    code.arrayStore(kind(store.value()));
  }

  private void allocate(Stmt.Allocate allocate) {
    if (allocate.buffer().length() == Buffer.DYNAMIC) {
      symbols.loadMemory(code, allocate.buffer());
      expressions.push(allocate.length());
      code.invokevirtual(MEMORY, "allocate", TAKES_INT);
    }
  }

  private void countedLoop(Stmt.For loop, List<Routine.Step> body) {
    int counter = code.allocateLocal(TypeKind.INT);
    int end = code.allocateLocal(TypeKind.INT);
    expressions.push(loop.from());
    code.istore(counter);
    expressions.push(loop.until());
    code.istore(end);
    Label test = code.newBoundLabel();
    Label done = code.newLabel();
    code.iload(counter).iload(end).if_icmpge(done);
    assign(loop.index(), () -> code.iload(counter));
    block(body);
    code.iinc(counter, 1).goto_(test).labelBinding(done);
  }

  private void whileLoop(Stmt.While loop, List<Routine.Step> body) {
    Label test = code.newBoundLabel();
    Label done = code.newLabel();
    expressions.jump(loop.condition(), false, done);
    block(body);
    code.goto_(test).labelBinding(done);
  }

  private void branch(Stmt.If branch, List<List<Routine.Step>> blocks) {
    Label otherwise = code.newLabel();
    Label done = code.newLabel();
    expressions.jump(branch.condition(), false, otherwise);
    block(blocks.getFirst());
    code.goto_(done).labelBinding(otherwise);
    block(blocks.getLast());
    code.labelBinding(done);
  }

  private void check(Stmt.Check check) {
    Label holds = code.newLabel();
    expressions.jump(check.condition(), true, holds);
    Symbols.loadInt(code.aload(0), symbols.add(check));
    expressions.pushArray(check.values());
    code.invokevirtual(
        BASE, "failure", MethodTypeDesc.of(Symbols.of(Failure.class), CD_int, REALS));
    code.athrow().labelBinding(holds);
  }

  private void call(Stmt.Call call) {
    MethodTypeDesc operand = MethodTypeDesc.of(OPERAND, CD_int);
    symbols.loadOperands(code, call);
    for (int i = 0; i < call.numbers().size(); i++) {
      code.dup().invokevirtual(OPERANDS, "numbers", MethodTypeDesc.of(REALS)).loadConstant(i);
      expressions.push(call.numbers().get(i).toReal());
      code.dastore();
    }
    for (int i = 0; i < call.inputs().size(); i++) {
      code.dup().loadConstant(i).invokevirtual(OPERANDS, "input", operand);
      expressions.push(call.inputs().get(i).offset());
      expressions.push(call.inputs().get(i).length());
      code.invokevirtual(OPERAND, "bind", MethodTypeDesc.of(CD_void, CD_int, CD_int));
    }
    for (int i = 0; i < call.outputs().size(); i++) {
      code.dup().loadConstant(i).invokevirtual(OPERANDS, "output", operand);
      expressions.push(call.outputLengths().get(i).max(Expr.of(0)));
      code.invokevirtual(OPERAND, "allocate", TAKES_INT);
    }
    code.invokevirtual(OPERANDS, "runForward", MTD_void);
  }

  private void moveStack(String method, int count) {
    code.aload(0).getfield(BASE, "stack", STACK).dup().loadConstant(count);
    code.invokevirtual(STACK, method, MethodTypeDesc.of(CD_int, CD_int)).istore(stackStart);
    code.invokevirtual(STACK, "values", MethodTypeDesc.of(REALS)).astore(stackArray);
  }

  private CodeBuilder stackElement(int position) {
    return code.aload(stackArray).iload(stackStart).loadConstant(position).iadd();
  }

  private void save(List<Register> registers) {
    moveStack("reserve", registers.size());
    for (int i = 0; i < registers.size(); i++) {
      stackElement(i);
      pushScalar(registers.get(i));
      code.conversion(kind(registers.get(i)), TypeKind.DOUBLE).dastore();
    }
  }

  private void restore(List<Register> registers) {
    moveStack("release", registers.size());
    for (int i = 0; i < registers.size(); i++) {
      int position = i;
      TypeKind kind = kind(registers.get(i));
      assign(
          registers.get(i),
          () -> stackElement(position).daload().conversion(TypeKind.DOUBLE, kind));
    }
  }
}
