package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.alea.ad.graph.IntTuples;
import org.alea.ad.graph.ScalarGraph;

/**
 * A sum of entries, each a number × a function of the hyperparameters × a symbol. A symbol is a
 * latent coordinate, the state that stands in its place, or {@link #ONE}.
 */
final class LinearForm {
  static final int ONE = -1;

  int size;
  int[] symbols = new int[2];
  int[] nodes = new int[2];
  double[] factors = new double[2];

  LinearForm add(int symbol, int node, double factor) {
    if (size == symbols.length) {
      symbols = Arrays.copyOf(symbols, 2 * size);
      nodes = Arrays.copyOf(nodes, 2 * size);
      factors = Arrays.copyOf(factors, 2 * size);
    }
    symbols[size] = symbol;
    nodes[size] = node;
    factors[size++] = factor;
    return this;
  }

  /** Adds a multiple of another form. */
  void add(LinearForm other, int node, double factor, ScalarGraph graph) {
    for (int i = 0; i < other.size; i++) {
      add(other.symbols[i], graph.times(node, other.nodes[i]), factor * other.factors[i]);
    }
  }

  /** The same sum, with one entry for each symbol and function. */
  LinearForm merged() {
    IntTuples kinds = new IntTuples();
    LinearForm merged = new LinearForm();
    for (int i = 0; i < size; i++) {
      int place = kinds.intern(symbols[i], nodes[i], 0, 0);
      if (place == merged.size) {
        merged.add(symbols[i], nodes[i], 0);
      }
      merged.factors[place] += factors[i];
    }
    return merged;
  }

  /** The entries whose symbols pass a test. */
  LinearForm where(IntPredicate test) {
    LinearForm part = new LinearForm();
    for (int i = 0; i < size; i++) {
      if (test.test(symbols[i])) {
        part.add(symbols[i], nodes[i], factors[i]);
      }
    }
    return part;
  }
}
