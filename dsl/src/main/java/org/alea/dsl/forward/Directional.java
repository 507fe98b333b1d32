package org.alea.dsl.forward;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.derivative.forward.Tangents;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Activity;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.run.Kernel;

/** The derivative of a whole function along one direction, through its kernels too. */
public final class Directional {
  private static final Expr ZERO = Expr.of(0.0);

  private final Set<Location> active;
  private final Tangents tangents;

  private Directional(Procedure procedure) {
    this.active = Activity.of(procedure);
    this.tangents = new Tangents(active);
  }

  /**
   * The forward mode of a procedure with one input and one output of one element. Its own input is
   * the point and then the direction; its output is the value and then the derivative.
   */
  public static Procedure of(Procedure procedure) {
    Directional mode = new Directional(procedure);
    Tangents tangents = mode.tangents;
    Buffer point = procedure.inputs().getFirst();
    Buffer value = procedure.outputs().getFirst();
    Expr arity = Expr.of(point.length());
    Buffer seeded = new Buffer("seeded", false, 2 * point.length());
    Buffer results = new Buffer("results", false, 2);
    Code code = new Code();
    code.emit(new Stmt.Allocate(results, Expr.of(2)));
    code.emit(new Stmt.Allocate(point, arity));
    code.emit(new Stmt.Allocate(tangents.twin(point), arity));
    code.loop(
        arity,
        i -> {
          code.emit(new Stmt.Store(point, i, seeded.at(i)));
          code.emit(new Stmt.Store(tangents.twin(point), i, seeded.at(i.plus(arity))));
        });
    Stmts.replace(procedure.body(), mode::statement).forEach(code::emit);
    code.emit(new Stmt.Store(results, Expr.of(0), value.at(Expr.of(0))));
    code.emit(new Stmt.Store(results, Expr.of(1), tangents.twin(value).at(Expr.of(0))));
    return new Procedure("tangent", List.of(seeded), List.of(results)).define(code.statements());
  }

  private List<Stmt> statement(Stmt statement) {
    if (statement instanceof Stmt.Call s && s.outputs().stream().anyMatch(active::contains)) {
      return s.name().equals("multiply") ? product(s) : List.of(s, kernel(s));
    }
    return Stream.concat(tangents.before(statement).stream(), Stream.of(statement)).toList();
  }

  private Slice twin(Slice slice) {
    return new Slice(tangents.twin(slice.buffer()), slice.offset(), slice.length());
  }

  /** d(AB) = dA B + A dB, by the product's own kernel. */
  private List<Stmt> product(Stmt.Call call) {
    Buffer result = tangents.twin(call.outputs().getFirst());
    Expr length = call.outputLengths().getFirst();
    List<Stmt> statements = new ArrayList<>(List.of(call));
    Index element = new Index(Expr.of(0), length);
    Expr sum = ZERO;
    for (int i = 0; i < call.inputs().size(); i++) {
      if (active.contains(call.inputs().get(i).buffer())) {
        List<Slice> inputs = new ArrayList<>(call.inputs());
        inputs.set(i, twin(inputs.get(i)));
        Buffer part = new Buffer("", false, result.length());
        statements.add(like(call, call.kernel(), inputs, List.of(part), List.of(length)));
        sum = sum.plus(part.at(element));
      }
    }
    statements.add(new Stmt.Allocate(result, length));
    statements.add(
        new Stmt.For(element, Expr.of(0), length, List.of(new Stmt.Store(result, element, sum))));
    return statements;
  }

  private Stmt kernel(Stmt.Call call) {
    List<Slice> inputs = new ArrayList<>(call.inputs());
    call.inputs().stream()
        .filter(input -> active.contains(input.buffer()))
        .forEach(input -> inputs.add(twin(input)));
    List<Buffer> outputs = new ArrayList<>();
    List<Expr> lengths = new ArrayList<>();
    for (int i = 0; i < call.outputs().size(); i++) {
      // An integer output has a twin too, which stays unread and tells the kernel its length.
      outputs.add(tangents.twin(call.outputs().get(i)));
      lengths.add(call.outputLengths().get(i));
    }
    Kernel.Factory tangent = () -> new TangentKernel(call, active);
    return like(call, tangent, inputs, outputs, lengths);
  }

  static Stmt.Call like(
      Stmt.Call call,
      Stmt.Callee kernel,
      List<Slice> inputs,
      List<Buffer> outputs,
      List<Expr> lengths) {
    return new Stmt.Call(
        call.name(), kernel, call.numbers(), inputs, outputs, lengths, call.effect(), call.site());
  }
}
