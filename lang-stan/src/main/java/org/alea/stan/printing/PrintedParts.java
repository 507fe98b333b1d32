package org.alea.stan.printing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.alea.ad.define.Code;
import org.alea.ad.define.KernelCall;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operands;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Printable;

/** Lowers {@code print}, {@code reject} and {@code fatal_error}. */
public final class PrintedParts {
  private final Code code;
  private final List<String> texts = new ArrayList<>();
  private final List<Value> values = new ArrayList<>();

  /** Evaluates the parts. There is a text, perhaps empty, before and after each value. */
  public PrintedParts(Code code, List<Printable> parts, Function<Expression, Value> lowering) {
    this.code = code;
    StringBuilder text = new StringBuilder();
    for (Printable part : parts) {
      switch (part) {
        case Printable.Text literal -> text.append(literal.text());
        case Printable.Value value -> {
          texts.add(text.toString());
          text.setLength(0);
          values.add(lowering.apply(value.expression()));
        }
      }
    }
    texts.add(text.toString());
  }

  public void print() {
    report("print", (operands, line) -> operands.machine().print(line));
  }

  public void fail(Stmt.Severity severity) {
    List<Expr> scalars = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Tensor tensor && tensor.rank() == 0) {
        scalars.add(tensor.scalar());
      }
    }
    // A check, unlike a kernel, can be part of a term table.
    if (scalars.size() == values.size() && texts.stream().noneMatch(text -> text.contains("{}"))) {
      code.check(severity, Expr.of(0), String.join("{}", texts), scalars.toArray(new Expr[0]));
      return;
    }
    boolean fatal = severity == Stmt.Severity.ERROR;
    report(
        fatal ? "fatal_error" : "reject",
        (_, line) -> {
          throw fatal ? Failure.error(line) : Failure.rejection(line);
        });
  }

  private void report(String name, BiConsumer<Operands, String> destination) {
    List<String> around = List.copyOf(texts);
    List<Type> types = values.stream().map(Value::type).toList();
    Kernel kernel =
        operands -> destination.accept(operands, PrintedLine.of(around, types, operands));
    KernelCall call = code.call(name, () -> kernel).impure();
    for (Value value : values) {
      for (Tensor leaf : value.leaves()) {
        call.numbers(leaf.dims().toArray(new Expr[0])).inputs(leaf);
      }
    }
    call.run();
  }
}
