package org.alea.stan.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.ad.model.Compiler;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Structural;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.Statement;
import org.alea.stan.layout.DrawLayout;
import org.alea.stan.lowering.DeclarationLowering;
import org.alea.stan.lowering.LoweringContext;
import org.alea.stan.lowering.Unit;
import org.alea.stan.values.Values;

/** What is known when a model is compiled: the data, the transformed data, and the sizes. */
final class Constants {
  private final Unit unit;
  private final Compiler compiler;
  private final Map<String, Value> values = new HashMap<>();

  Constants(Unit unit, Compiler compiler) {
    this.unit = unit;
    this.compiler = compiler;
  }

  void put(String name, Value value) {
    values.put(name, value);
  }

  /** The top level of some code, which sees these constants. */
  LoweringContext open(Code code) {
    return new LoweringContext(unit, code, values);
  }

  /**
   * As {@link #open}, with the data traced, but for the integers that give the program its shape or
   * switch parts of it on.
   *
   * @param sizes receives the sizes of each traced variable
   */
  LoweringContext openTraced(Code code, Map<Buffer, int[]> sizes) {
    Program program = unit.checked().program();
    Set<String> shaping = Structural.names(program);
    Set<String> switches = Structural.switches(program);
    Set<String> outcomes = Structural.outcomes(program);
    Set<String> inputs = Outline.names(program.data());
    Dependence dependence = new Dependence(program.transformedData());
    Map<String, Value> traced = new HashMap<>(values);
    values.forEach(
        (name, value) -> {
          if (!(value instanceof Tensor tensor)) {
            return;
          }
          boolean scalar = tensor.rank() == 0;
          boolean fixed =
              tensor.type().isInteger()
                  && (shaping.contains(name) || (scalar && switches.contains(name)));
          boolean literal =
              scalar && Collections.disjoint(dependence.sources(List.of(name)), inputs);
          if (outcomes.contains(name) ? !(scalar && shaping.contains(name)) : !fixed && !literal) {
            traced.put(name, traced(name, tensor, sizes));
          }
        });
    return new LoweringContext(unit, code, traced);
  }

  private static Tensor traced(String name, Tensor tensor, Map<Buffer, int[]> sizes) {
    Slice storage = tensor.storage();
    if (tensor.rank() == 0 && tensor.scalar() instanceof Constant number) {
      Buffer buffer =
          number.isInteger()
              ? Buffer.of(name, new int[] {(int) number.value()})
              : Buffer.of(name, new double[] {number.value()});
      storage = new Slice(buffer, Expr.of(0), Expr.of(1));
    }
    if (storage == null) {
      return tensor;
    }
    Buffer buffer = storage.buffer().traced(name);
    if (storage.length().is(buffer.length())) {
      sizes.put(buffer, DrawLayout.sizes(tensor.dims()));
    } else {
      sizes.put(buffer, new int[] {buffer.length()});
    }
    return tensor.rank() == 0
        ? Tensor.of(buffer.at(storage.offset()))
        : Tensor.stored(tensor.type(), tensor.dims(), buffer, storage.offset());
  }

  /** Runs some code now, and returns its values as constants. */
  List<Value> evaluate(Function<LoweringContext, List<Value>> program) {
    return compiler.evaluate(code -> program.apply(open(code)));
  }

  /** As {@link #evaluate}, for short code that mostly folds away, and then needs no engine. */
  List<Value> fold(Function<LoweringContext, List<Value>> program) {
    Code trial = new Code();
    List<Value> results = new ArrayList<>();
    boolean folded = trial.capture(() -> results.addAll(program.apply(open(trial)))).isEmpty();
    for (Value result : results) {
      folded &= result instanceof Tensor it && it.rank() == 0 && it.scalar() instanceof Constant;
    }
    return folded ? results : evaluate(program);
  }

  /** A variable of the top level before it has a value, with constant sizes. */
  Value shape(Statement.Declaration declaration) {
    List<Value> shapes = new ArrayList<>();
    Iterator<Value> sizes =
        fold(context -> {
              context.locate(declaration.position());
              shapes.add(new DeclarationLowering(context).shape(declaration));
              List<Value> all = new ArrayList<>();
              for (Tensor leaf : shapes.getLast().leaves()) {
                leaf.dims().forEach(dim -> all.add(Tensor.of(dim)));
              }
              return all;
            })
            .iterator();
    return Values.map(
        shapes.getLast(),
        leaf -> {
          List<Expr> dims = new ArrayList<>();
          leaf.dims().forEach(_ -> dims.add(((Tensor) sizes.next()).scalar()));
          return Values.undefined(leaf.type(), dims);
        });
  }
}
