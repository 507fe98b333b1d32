package org.alea.ad.engine.tape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Frame;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Memory;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.ad.run.Storage;

/**
 * Interprets a procedure. Each record on the tape ends with the number of the step that undoes it.
 */
final class TapeFrame implements Frame {
  private static final int START = -1;

  private final Set<Location> active;
  private final boolean differentiated;
  private final Machine machine;
  private final Stack tape;
  private final Storage storage;
  private final Map<Expr, Memory> scalars = new HashMap<>();
  private final List<Runnable> reverseSteps = new ArrayList<>();
  private final Runnable body;

  TapeFrame(Procedure procedure, boolean differentiated, Set<Location> active, Machine machine) {
    this.active = active;
    this.differentiated = differentiated;
    this.machine = machine;
    this.tape = machine.stack();
    this.storage = new Storage(procedure, active);
    this.body = block(procedure.body());
  }

  @Override
  public Memory input(int position) {
    return storage.input(position);
  }

  @Override
  public Memory output(int position) {
    return storage.output(position);
  }

  @Override
  public void forward() {
    if (differentiated) {
      tape.push(START);
    }
    body.run();
  }

  @Override
  public void reverse() {
    for (int step = (int) tape.pop(); step != START; step = (int) tape.pop()) {
      reverseSteps.get(step).run();
    }
  }

  private Memory memory(Expr leaf) {
    if (leaf instanceof Load load) {
      return storage.of(load.buffer());
    }
    boolean isActive = leaf instanceof Register register && active.contains(register);
    return scalars.computeIfAbsent(
        leaf, _ -> new Memory(new Buffer("", leaf.isInteger(), 1), isActive));
  }

  private Formula formula(Expr expression) {
    return new Formula(expression, false, this::memory);
  }

  private Runnable block(List<Stmt> statements) {
    Runnable[] steps = statements.stream().map(this::step).toArray(Runnable[]::new);
    return () -> {
      for (Runnable step : steps) {
        step.run();
      }
    };
  }

  private Runnable step(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s -> write(memory(s.register()), Expr.of(0), s.value());
      case Stmt.Store s -> write(storage.of(s.buffer()), s.position(), s.value());
      case Stmt.Accumulate s -> write(memory(s.target()), Expr.of(0), s.target().plus(s.term()));
      case Stmt.Allocate s -> allocate(s);
      case Stmt.For s -> count(s);
      case Stmt.While s -> repeat(s);
      case Stmt.If s -> branch(s);
      case Stmt.Check s -> check(s);
      case Stmt.Call s -> call(s);
      case Stmt.Factor s -> block(s.body());
      case Stmt.Save _, Stmt.Restore _, Stmt.Pullback _ ->
          throw new IllegalArgumentException("the tape differentiates for itself");
    };
  }

  private Runnable write(Memory to, Expr at, Expr expression) {
    Formula position = formula(at);
    Formula value = new Formula(expression, to.isActive(), this::memory);
    if (to.isInteger()) {
      return () -> to.ints()[position.evaluateInt()] = value.evaluateInt();
    }
    if (!to.isActive()) {
      return () -> to.values()[position.evaluateInt()] = value.evaluate();
    }
    int number = reverseSteps.size();
    reverseSteps.add(
        () -> {
          int element = (int) tape.pop();
          double adjoint = to.adjoints()[element];
          to.adjoints()[element] = 0;
          value.play(tape, adjoint);
        });
    return () -> {
      int element = position.evaluateInt();
      to.values()[element] = value.evaluate();
      value.record(tape);
      tape.push(element);
      tape.push(number);
    };
  }

  private Runnable allocate(Stmt.Allocate statement) {
    Memory memory = storage.of(statement.buffer());
    Formula length = formula(statement.length());
    return () -> memory.allocate(length.evaluateInt());
  }

  private Runnable count(Stmt.For loop) {
    int[] counter = memory(loop.index()).ints();
    Formula from = formula(loop.from());
    Formula until = formula(loop.until());
    Runnable iteration = block(loop.body());
    return () -> {
      int end = until.evaluateInt();
      for (int i = from.evaluateInt(); i < end; i++) {
        counter[0] = i;
        iteration.run();
      }
    };
  }

  private Runnable repeat(Stmt.While loop) {
    int[] condition = memory(loop.condition()).ints();
    Runnable iteration = block(loop.body());
    return () -> {
      while (condition[0] != 0) {
        iteration.run();
      }
    };
  }

  private Runnable branch(Stmt.If statement) {
    Formula condition = formula(statement.condition());
    Runnable then = block(statement.then());
    Runnable otherwise = block(statement.otherwise());
    return () -> (condition.evaluate() != 0 ? then : otherwise).run();
  }

  private Runnable check(Stmt.Check check) {
    Formula condition = formula(check.condition());
    return () -> {
      if (condition.evaluate() == 0) {
        throw Failure.of(
            check, check.values().stream().mapToDouble(v -> formula(v).evaluate()).toArray());
      }
    };
  }

  private Runnable call(Stmt.Call call) {
    Operands operands = new Operands(call, storage::of, machine);
    List<Formula> values = Stmts.expressions(call).stream().map(this::formula).toList();
    int number = reverseSteps.size();
    reverseSteps.add(operands::runReverse);
    return () -> {
      int next = 0;
      for (int i = 0; i < operands.numbers().length; i++) {
        operands.numbers()[i] = values.get(next++).evaluate();
      }
      for (int i = 0; i < operands.inputCount(); i++) {
        operands.input(i).bind(values.get(next++).evaluateInt(), values.get(next++).evaluateInt());
      }
      for (int i = 0; i < operands.outputCount(); i++) {
        operands.output(i).allocate(Math.max(values.get(next++).evaluateInt(), 0));
      }
      operands.runForward();
      if (operands.isDifferentiated()) {
        tape.push(number);
      }
    };
  }
}
