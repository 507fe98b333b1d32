package org.alea.ad.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.alea.ad.factors.Pruning;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Stmts;
import org.alea.ad.passes.scalar.DeadCode;
import org.alea.ad.run.Machine;

/**
 * Runs a density on the nodes of a graph. It takes the branches of the reference point and makes no
 * checks, so the graph describes the density and is never evaluated in its place.
 */
public final class Tracer {
  private static final long MOST_ITERATIONS = 30_000_000;

  private final ScalarGraph graph;
  private final KernelCalls kernels;
  private final Map<Expr, int[]> variables = new HashMap<>();
  private final Map<Buffer, Elements> buffers = new HashMap<>();
  private final int unknown;
  private int prior;
  private int likelihood;
  private long iterations;

  private static final class Elements {
    int[] nodes = {};
  }

  /**
   * Traces a density whose additions to the target have their roles.
   *
   * @throws TooLarge if it has too many operations
   */
  public Tracer(Procedure density, Machine machine) {
    Buffer position = density.inputs().getFirst();
    double[] reference = new double[position.length()];
    Arrays.setAll(reference, i -> 0.4 * (i * 0.618_033_988_749_894_9 % 1) - 0.17);
    graph = new ScalarGraph(reference);
    kernels = new KernelCalls(graph, machine);
    unknown = graph.constant(Double.NaN);
    prior = graph.constant(0);
    likelihood = prior;
    elements(position).nodes = IntStream.range(0, reference.length).toArray();
    List<Stmt> unchecked =
        Stmts.replace(
            Pruning.withoutRejections(density.body()),
            each -> each instanceof Stmt.Check ? List.of() : List.of(each));
    block(DeadCode.remove(unchecked, density.outputs())).run();
  }

  public ScalarGraph graph() {
    return graph;
  }

  /** The sum of all that is not known to be likelihood. */
  public int prior() {
    return prior;
  }

  public int likelihood() {
    return likelihood;
  }

  private Elements elements(Buffer buffer) {
    return buffers.computeIfAbsent(buffer, _ -> new Elements());
  }

  private int[] variable(Expr leaf) {
    return variables.computeIfAbsent(leaf, _ -> new int[] {graph.constant(0)});
  }

  private Template template(Expr expression) {
    return new Template(
        expression,
        graph,
        leaf -> {
          int[] cell = variable(leaf);
          return () -> cell[0];
        },
        this::reader);
  }

  private IntUnaryOperator reader(Buffer buffer) {
    if (buffer.isConstant()) {
      return position -> KernelCalls.constant(graph, buffer, position);
    }
    Elements elements = elements(buffer);
    return at -> at >= 0 && at < elements.nodes.length ? elements.nodes[at] : unknown;
  }

  private Runnable block(List<Stmt> statements) {
    Runnable[] steps = statements.stream().map(this::step).toArray(Runnable[]::new);
    return () -> {
      if (++iterations > MOST_ITERATIONS) {
        throw new TooLarge();
      }
      for (Runnable step : steps) {
        step.run();
      }
    };
  }

  private Runnable step(Stmt statement) {
    Template[] parts =
        Stmts.expressions(statement).stream().map(this::template).toArray(Template[]::new);
    Runnable[] inner = Stmts.blocks(statement).stream().map(this::block).toArray(Runnable[]::new);
    return switch (statement) {
      case Stmt.Assign s -> {
        int[] cell = variable(s.register());
        yield () -> cell[0] = parts[0].add();
      }
      case Stmt.Store s -> {
        Elements elements = elements(s.buffer());
        allocate(elements, s.buffer().length());
        yield () -> store(elements, parts[0].integer(), parts[1].add());
      }
      case Stmt.Allocate s -> {
        Elements elements = elements(s.buffer());
        yield () -> allocate(elements, parts[0].integer());
      }
      case Stmt.Accumulate s when s.role() == Stmt.Role.LIKELIHOOD ->
          () -> likelihood = graph.plus(likelihood, parts[0].add());
      case Stmt.Accumulate _ -> () -> prior = graph.plus(prior, parts[0].add());
      case Stmt.For s -> {
        int[] counter = variable(s.index());
        yield () -> {
          for (int i = parts[0].integer(), end = parts[1].integer(); i < end; i++) {
            counter[0] = graph.constant(i);
            inner[0].run();
          }
        };
      }
      case Stmt.While _ ->
          () -> {
            while (parts[0].integer() != 0) {
              inner[0].run();
            }
          };
      case Stmt.If _ -> () -> inner[parts[0].integer() != 0 ? 0 : 1].run();
      case Stmt.Call s -> () -> call(s, parts);
      case Stmt.Factor _ -> inner[0];
      case Stmt.Check _, Stmt.Save _, Stmt.Restore _, Stmt.Pullback _ -> () -> {};
    };
  }

  private void allocate(Elements elements, int length) {
    if (elements.nodes.length < length) {
      elements.nodes = new int[length];
      Arrays.fill(elements.nodes, unknown);
    }
  }

  private static void store(Elements elements, int position, int node) {
    if (position >= 0 && position < elements.nodes.length) {
      elements.nodes[position] = node;
    }
  }

  private void call(Stmt.Call call, Template[] parts) {
    int next = 0;
    double[] numbers = new double[call.numbers().size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = graph.value(parts[next++].add());
    }
    List<KernelCalls.Input> inputs = new ArrayList<>();
    for (Slice input : call.inputs()) {
      int offset = parts[next++].integer();
      int length = parts[next++].integer();
      inputs.add(
          new KernelCalls.Input(input.buffer(), offset, length, elements(input.buffer()).nodes));
    }
    int[] lengths = new int[call.outputs().size()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = parts[next++].integer();
    }
    int[][] outputs = kernels.add(call, numbers, inputs, lengths);
    for (int i = 0; i < outputs.length; i++) {
      elements(call.outputs().get(i)).nodes = outputs[i];
    }
  }
}
