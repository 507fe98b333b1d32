package org.alea.ad.factors;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Range;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Dataflow;
import org.alea.ad.ir.analysis.Stmts;
import org.jspecify.annotations.Nullable;

/** The sources of each location of a program, whatever the order of its statements. */
public final class Flow {
  private final FactoredProgram program;
  private final Map<Location, Sources> locations = new HashMap<>();
  private final Map<Location, List<Stmt>> writers = new HashMap<>();
  private final IdentityHashMap<Stmt, Context> contexts = new IdentityHashMap<>();
  private final Map<Register, Stmt.Factor> factors = new LinkedHashMap<>();
  private final Map<Index, Sources> counters = new HashMap<>();
  private boolean changed;

  /**
   * Where a statement stands.
   *
   * @param control what decides whether it runs
   * @param loops the loops around it, outermost first
   * @param factor the innermost factor around it, if any
   */
  public record Context(Sources control, List<Stmt> loops, Stmt.@Nullable Factor factor) {}

  public Flow(FactoredProgram program) {
    this.program = program;
    // The integers count as one more parameter, after those of the position.
    program
        .integers()
        .forEach(it -> sources(it.values()).parameters.set(program.parameters().size()));
    Stmts.visit(
        program.body(),
        statement -> {
          for (Location written : Dataflow.ownWrites(statement)) {
            if (!(statement instanceof Stmt.Allocate)) {
              writers.computeIfAbsent(written, _ -> new ArrayList<>()).add(statement);
            }
          }
          if (statement instanceof Stmt.Factor factor) {
            factors.put(factor.value(), factor);
          }
        });
    do {
      changed = false;
      spread(program.body(), new Context(new Sources(), List.of(), null));
    } while (changed);
  }

  private void spread(List<Stmt> block, Context context) {
    for (Stmt statement : block) {
      contexts.put(statement, context);
      switch (statement) {
        case Stmt.Assign s -> write(s.register(), s.value(), null, context);
        case Stmt.Store s -> write(s.buffer(), s.value(), s.position(), context);
        case Stmt.Call s -> call(s, context);
        case Stmt.Factor s -> spread(s.body(), new Context(context.control, context.loops, s));
        case Stmt.For _, Stmt.While _, Stmt.If _ -> control(statement, context);
        default -> {}
      }
    }
  }

  private void control(Stmt statement, Context outer) {
    Sources control = new Sources();
    control.add(outer.control);
    Stmts.expressions(statement).forEach(condition -> control.addChoice(of(condition)));
    List<Stmt> loops = new ArrayList<>(outer.loops);
    if (!(statement instanceof Stmt.If)) {
      loops.add(statement);
    }
    if (statement instanceof Stmt.For loop) {
      counters.put(loop.index(), control);
    }
    for (List<Stmt> inner : Stmts.blocks(statement)) {
      spread(inner, new Context(control, loops, outer.factor));
    }
  }

  private void write(Location to, Expr value, @Nullable Expr position, Context context) {
    Sources sources = of(value);
    sources.holdsData |= !sources.varies() && !sources.values.isEmpty();
    sources.holdsData &= value instanceof Load || value instanceof Register || !sources.varies();
    sources.addChoice(context.control);
    if (position != null) {
      sources.addChoice(of(position));
    }
    if (to instanceof Register register) {
      sources.summed |= !context.loops.isEmpty() && Dataflow.reads(value).contains(register);
      if (factors.containsKey(register)) {
        sources.factors.clear();
        sources.factors.add(register);
      }
    }
    changed |= sources(to).add(sources);
  }

  private void call(Stmt.Call call, Context context) {
    Sources sources = new Sources();
    for (Slice input : call.inputs()) {
      Range offset = input.offset().range();
      addBuffer(
          input.buffer(), offset.min(), offset.max() + input.length().range().max() - 1, sources);
    }
    call.numbers().forEach(number -> sources.add(of(number)));
    sources.addChoice(context.control);
    sources.holdsData = false;
    for (Buffer output : call.outputs()) {
      changed |= sources(output).add(sources);
    }
  }

  private Sources sources(Location location) {
    return locations.computeIfAbsent(location, _ -> new Sources());
  }

  /** A new record of an expression's sources. */
  public Sources of(Expr expression) {
    Sources sources = new Sources();
    add(expression, sources, new HashSet<>());
    return sources;
  }

  private void add(Expr node, Sources sources, Set<Expr> seen) {
    if (!seen.add(node)) {
      return;
    }
    switch (node) {
      case Register register -> sources.add(sources(register));
      case Load load -> {
        Range position = load.position().range();
        addBuffer(load.buffer(), position.min(), position.max(), sources);
        sources.addChoice(of(load.position()));
      }
      case Index index -> sources.addChoice(counters.getOrDefault(index, new Sources()));
      default -> node.operands().forEach(operand -> add(operand, sources, seen));
    }
  }

  private void addBuffer(Buffer buffer, double first, double last, Sources sources) {
    if (buffer.isData()) {
      sources.values.add(buffer);
    } else if (buffer != program.input()) {
      sources.add(sources(buffer));
    } else {
      for (int i = 0; i < program.parameters().size(); i++) {
        FactoredProgram.Parameter parameter = program.parameters().get(i);
        if (parameter.from() <= last && parameter.until() > first) {
          sources.parameters.set(i);
        }
      }
    }
  }

  /** The sources of the elements of a factor's outcome or parameter. */
  public Sources of(Value value) {
    Sources sources = new Sources();
    value.leaves().forEach(leaf -> sources.add(of(element(leaf))));
    return sources;
  }

  /** Any one element of a tensor, whose sources are then known. */
  public Expr element(Tensor tensor) {
    Expr[] index = new Expr[tensor.rank()];
    Arrays.setAll(index, i -> new Index(Expr.of(0), tensor.dim(i)));
    List<Expr> element = new ArrayList<>();
    follow(program.write(() -> element.add(tensor.at(index))));
    return element.getFirst();
  }

  /** Takes in code that is no part of the program, so that what it writes has its sources. */
  public void follow(List<Stmt> code) {
    for (int round = 0; round < 2; round++) {
      spread(code, new Context(new Sources(), List.of(), null));
    }
  }

  /** The assignments, stores and calls that write a location. */
  public List<Stmt> writers(Location location) {
    return writers.getOrDefault(location, List.of());
  }

  public Context context(Stmt statement) {
    return Objects.requireNonNull(contexts.get(statement));
  }

  /** The factor whose value an expression is, if it is one. */
  public Stmt.@Nullable Factor factor(Expr expression) {
    return factors.get(expression);
  }

  /** Every factor, nested ones too, in the order of the program. */
  public Collection<Stmt.Factor> factors() {
    return factors.values();
  }
}
