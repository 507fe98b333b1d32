package org.alea.ad.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.TangentRule;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.derivative.forward.Tangents;
import org.alea.ad.factors.Addend;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Primitive;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.ad.run.Kernel;

/**
 * A density's derivative along a direction, as a density of the position and the direction. Its
 * gradient is the Hessian times the direction, followed by the gradient.
 */
public final class SecondOrder {
  private final Code code = new Code();
  private final Set<Location> active;
  private final Tangents tangents;
  private final Set<String> differenced = new TreeSet<>();
  private final Procedure procedure;

  /** For a density without factors, whose one input is the position. */
  public SecondOrder(Procedure density) {
    Buffer position = density.inputs().getFirst();
    Expr size = Expr.of(position.length());
    Buffer both = new Buffer("position and direction", false, 2 * position.length());
    active = Activity.from(List.of(position), density.body());
    tangents = new Tangents(active, true);
    code.emit(new Stmt.Allocate(tangents.twin(position), size));
    code.loop(
        size, i -> code.emit(new Stmt.Store(tangents.twin(position), i, both.at(size.plus(i)))));
    List<Stmt> body = density.body().subList(0, density.body().size() - 1);
    Stmts.replace(body, this::withTangent).forEach(code::emit);
    Stmt.Store last = (Stmt.Store) density.body().getLast();
    code.emit(new Stmt.Store(last.buffer(), last.position(), tangents.of(last.value())));
    List<Stmt> plain = Stmts.reading(code.statements(), it -> it == position ? both : it);
    procedure =
        new Procedure("density", List.of(both), density.outputs())
            .define(DeadCode.remove(plain, density.outputs()));
    Stmts.visit(procedure.body(), this::noteDifferencedFunctions);
  }

  public Procedure procedure() {
    return procedure;
  }

  /** The kernels and functions whose second derivatives are differences of their gradients. */
  public Set<String> differenced() {
    return differenced;
  }

  private void noteDifferencedFunctions(Stmt statement) {
    Expr written = Addend.written(statement);
    for (Expr node : written == null ? List.<Expr>of() : Graphs.nodes(written)) {
      if (node instanceof Apply it
          && !it.isStatic()
          && it.operation() instanceof Primitive function
          && function.isDifferenced()) {
        differenced.add(function.toString());
      }
    }
  }

  private List<Stmt> withTangent(Stmt statement) {
    List<Stmt> both = new ArrayList<>();
    if (statement instanceof Stmt.Accumulate it && active.contains(it.target())) {
      Register twin = (Register) tangents.of(it.target());
      both.add(new Stmt.Accumulate(twin, tangents.of(it.term()), it.role(), it.site()));
      both.add(new Stmt.Assign(it.target(), it.target().plus(it.term())));
    } else if (statement instanceof Stmt.Call call
        && call.outputs().stream().anyMatch(active::contains)) {
      both.add(call);
      both.addAll(code.capture(() -> kernel(call)));
    } else {
      both.addAll(tangents.before(statement));
      both.add(statement);
    }
    return both;
  }

  private void kernel(Stmt.Call call) {
    code.setSite(call.site());
    List<Tensor> values = new ArrayList<>();
    List<Tensor> changes = new ArrayList<>();
    for (Slice input : call.inputs()) {
      Type.Dense type = (input.buffer().isInteger() ? Type.INT : Type.REAL).withArrayRank(1);
      values.add(Tensor.stored(type, List.of(input.length()), input.buffer(), input.offset()));
      changes.add(values.getLast().map(tangents::of));
    }
    if (call.kernel() instanceof TangentRule rule) {
      Tensor result =
          Tensor.stored(Type.VECTOR, call.outputLengths(), call.outputs().getFirst(), Expr.of(0));
      Tensor change = rule.tangent(code, call.numbers(), values, changes, result);
      write(call.outputs().getFirst(), change.count(), change::flat);
    } else {
      difference(call, values, changes);
    }
  }

  /** Reverse mode turns the difference of two calls into the difference of their gradients. */
  private void difference(Stmt.Call call, List<Tensor> values, List<Tensor> changes) {
    differenced.add(call.name());
    Register speed = code.variable("", Expr.of(Double.MIN_NORMAL));
    for (int i = 0; i < values.size(); i++) {
      Tensor value = values.get(i);
      Tensor change = changes.get(i);
      if (active.contains(call.inputs().get(i).buffer())) {
        Expr size =
            code.fold(
                value.dim(0), Expr.of(1e-3), (most, k) -> most.max(value.at(k).abs().detach()));
        code.loop(
            value.dim(0),
            k -> code.assign(speed, speed.max(change.at(k).abs().over(size).detach())));
      }
    }
    Expr step =
        code.let(
            Expr.select(
                speed.gt(Expr.of(1e-100)),
                Expr.of(Primitive.DIFFERENCE_STEP).over(speed),
                Expr.of(Primitive.DIFFERENCE_STEP)));
    Stmt.Call above = moved(call, values, changes, step);
    Stmt.Call below = moved(call, values, changes, step.negate());
    for (int i = 0; i < call.outputs().size(); i++) {
      Buffer output = call.outputs().get(i);
      Buffer high = above.outputs().get(i);
      Buffer low = below.outputs().get(i);
      if (active.contains(output)) {
        write(output, length(call, i), k -> high.at(k).minus(low.at(k)).over(step.times(2)));
      }
    }
  }

  private Stmt.Call moved(Stmt.Call call, List<Tensor> values, List<Tensor> changes, Expr step) {
    List<Slice> inputs = new ArrayList<>(call.inputs());
    for (int i = 0; i < inputs.size(); i++) {
      Tensor value = values.get(i);
      Tensor change = changes.get(i);
      if (active.contains(inputs.get(i).buffer())) {
        Tensor shifted =
            Tensor.lazy(
                value.type(), value.dims(), k -> value.at(k).plus(step.times(change.at(k))));
        inputs.set(i, Objects.requireNonNull(code.copyOf(shifted).storage()));
      }
    }
    List<Buffer> outputs =
        call.outputs().stream().map(it -> new Buffer("", it.isInteger(), it.length())).toList();
    Stmt.Call moved =
        new Stmt.Call(
            call.name(),
            call.kernel(),
            call.numbers(),
            inputs,
            outputs,
            call.outputLengths(),
            Stmt.Effect.NONE,
            call.site());
    code.emit(moved);
    return moved;
  }

  /** The length of an output, which only the kernel's run may tell. */
  private Expr length(Stmt.Call call, int output) {
    if (!call.outputLengths().get(output).is(-1)) {
      return call.outputLengths().get(output);
    }
    Buffer measured = call.outputs().get(output);
    Buffer length = new Buffer("length", true, 1);
    Kernel measure = operands -> operands.output(0).ints()[0] = operands.input(0).memoryLength();
    Kernel.Factory factory = () -> measure;
    Slice start = new Slice(measured, Expr.of(0), Expr.of(0));
    code.emit(
        new Stmt.Call(
            "length",
            factory,
            List.of(),
            List.of(start),
            List.of(length),
            List.of(Expr.of(1)),
            Stmt.Effect.NONE,
            call.site()));
    return code.let(length.at(Expr.of(0)));
  }

  private void write(Buffer output, Expr length, UnaryOperator<Expr> element) {
    Buffer twin = tangents.twin(output);
    code.emit(new Stmt.Allocate(twin, length));
    code.loop(length, k -> code.emit(new Stmt.Store(twin, k, element.apply(k))));
  }
}
