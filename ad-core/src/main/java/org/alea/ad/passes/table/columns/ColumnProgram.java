package org.alea.ad.passes.table.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.passes.table.rows.DataColumn;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.math.simd.Columns;
import org.jspecify.annotations.Nullable;

/** A table compiled to steps over columns. It is immutable, and shared by all threads. */
final class ColumnProgram {
  private final SumTable table;
  private final Variation variation;
  private final Map<Expr, Expr> named = new HashMap<>();
  private final SequencedMap<Register, Expr> inputs = new LinkedHashMap<>();
  private final List<LookupSource> sources = new ArrayList<>();
  private final List<Lookup> lookups = new ArrayList<>();
  private final List<DataColumn> data = new ArrayList<>();
  private final List<Share> shares = new ArrayList<>();
  private final Map<Expr, Integer> totals = new HashMap<>();
  private final Uniforms uniforms;
  private final Slots slots;
  private final Stage[] ofValue;
  private final Stage[] ofGradient;

  /**
   * What a total adds to a result: itself times a uniform.
   *
   * @param input the input whose derivative it adds to, or {@link #VALUE}
   * @param total its number, or {@link #ROW_COUNT}
   */
  record Share(int input, int factor, int total) {
    static final int VALUE = -1;
    static final int ROW_COUNT = 0;
  }

  /** Given a seed, the steps for the value give just the derivative by what is read from that. */
  ColumnProgram(SumTable table, Columns kernels, @Nullable Buffer seed) {
    this.table = table;
    Map<Register, DataColumn> columns = new LinkedHashMap<>(table.columns());
    Expr weight = Scaled.ONE;
    DataColumn weights = table.weights();
    if (weights != null) {
      Register name = new Register("weight", false);
      columns.put(name, weights);
      weight = name;
    }
    variation = new Variation(columns.keySet());
    Expr term = nameUniforms(table.term());
    Expr penalty = nameUniforms(table.penalty());
    uniforms = new Uniforms(List.copyOf(inputs.keySet()));
    List<Load> loads = findLookups(term.plus(penalty));

    Derivation derivation = new Derivation(variation, term, weight);
    List<Scaled> value = new ArrayList<>(derivation.value());
    if (!penalty.is(0)) {
      value.add(variation.factor(penalty));
    }
    List<List<Scaled>> slopes = inputs.keySet().stream().map(derivation::adjoint).toList();
    List<Expr> scattered = loads.stream().map(load -> derivation.merged(load).product()).toList();
    SequencedSet<Expr> summed = new LinkedHashSet<>();
    value.forEach(part -> summed.add(part.column()));
    slopes.forEach(parts -> parts.forEach(part -> summed.add(part.column())));
    List<Expr> roots = Stream.concat(summed.stream(), scattered.stream()).toList();

    InstructionSelection selection =
        new InstructionSelection(variation, columns.keySet(), loads, roots);
    totals.put(Scaled.ONE, Share.ROW_COUNT);
    IntPredicate seeded = lookup -> loads.get(lookup).buffer().equals(seed);
    IntConsumer scatter = lookup -> selection.scatter(scattered.get(lookup), lookup);
    share(Share.VALUE, seed == null ? value : List.of(), selection);
    IntStream.range(0, loads.size()).filter(seeded).forEach(scatter);
    int valueSteps = selection.choices().size();
    for (int input = 0; input < slopes.size(); input++) {
      share(input, slopes.get(input), selection);
    }
    IntStream.range(0, loads.size())
        .filter(seeded.negate().and(it -> !scattered.get(it).is(0)))
        .forEach(scatter);
    Set<Expr> read = new HashSet<>();
    selection.choices().forEach(choice -> read.addAll(choice.operands()));
    columns.keySet().retainAll(read);
    data.addAll(columns.values());
    slots = new Slots(variation, uniforms, List.copyOf(columns.keySet()));
    ofValue = stages(selection.choices().subList(0, valueSteps), kernels);
    ofGradient = stages(selection.choices(), kernels);
  }

  private Stage[] stages(List<InstructionSelection.Choice> choices, Columns kernels) {
    return Stage.of(slots.assign(Stage.ordered(choices)), slots.broadcasts(), kernels);
  }

  /** Replaces each largest uniform part, which scalar code computes, by an input. */
  private Expr nameUniforms(Expr node) {
    if (node instanceof Constant) {
      return node;
    }
    Expr result = named.get(node);
    if (result == null) {
      if (variation.varies(node)) {
        result = Graphs.mapOperands(node, this::nameUniforms);
      } else {
        Register input = new Register(node);
        inputs.put(input, node);
        result = input;
      }
      named.put(node, result);
    }
    return result;
  }

  private List<Load> findLookups(Expr root) {
    List<Load> loads = new ArrayList<>();
    List<Buffer> buffers = new ArrayList<>();
    List<BitSet> read = new ArrayList<>();
    for (Expr node : Graphs.nodes(root)) {
      if (node instanceof Load load) {
        DataColumn positions = table.column((Register) load.position());
        if (!buffers.contains(load.buffer())) {
          buffers.add(load.buffer());
          read.add(new BitSet());
        }
        int number = buffers.indexOf(load.buffer());
        Arrays.stream(positions.integers()).forEach(read.get(number)::set);
        lookups.add(new Lookup(number, positions));
        loads.add(load);
      }
    }
    for (int number = 0; number < buffers.size(); number++) {
      sources.add(new LookupSource(buffers.get(number), read.get(number)));
    }
    return loads;
  }

  private void share(int input, List<Scaled> parts, InstructionSelection selection) {
    for (Scaled part : parts) {
      Integer total = totals.get(part.column());
      if (total == null) {
        total = totals.size();
        totals.put(part.column(), total);
        selection.reduce(part.column(), total);
      }
      shares.add(new Share(input, uniforms.number(part.factor()), total));
    }
  }

  int rows() {
    return table.rows();
  }

  /** What the scalar code around the kernel must compute. */
  List<Expr> inputs() {
    return List.copyOf(inputs.values());
  }

  List<LookupSource> sources() {
    return sources;
  }

  List<Lookup> lookups() {
    return lookups;
  }

  /** The columns in the first slots. */
  List<DataColumn> data() {
    return data;
  }

  List<Share> shares() {
    return shares;
  }

  int totalCount() {
    return totals.size();
  }

  Uniforms uniforms() {
    return uniforms;
  }

  Slots slots() {
    return slots;
  }

  /** The steps for the value, with those for the gradient if asked. */
  Stage[] stages(boolean gradient) {
    return gradient ? ofGradient : ofValue;
  }

  /** Rows times steps, for a gradient. */
  long operations() {
    return (long) rows() * Arrays.stream(ofGradient).mapToInt(stage -> stage.steps().length).sum();
  }
}
