package org.alea.ad.reparameterize;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.alea.ad.graph.IntTuples;

/**
 * Small groups of symbols that mostly occur together, such as one subject's intercept and slope.
 * Leaving out what the likelihood says between groups keeps the precision positive and sparse.
 */
final class Blocks {
  private static final int LARGEST = 12;
  private static final double TOGETHER = 0.6;

  private final int[] parents;

  Blocks(int symbols, List<LinearForm> rows) {
    parents = IntStream.range(0, symbols).toArray();
    int[] sizes = new int[symbols];
    Arrays.fill(sizes, 1);
    int[] occurrences = new int[symbols];
    IntTuples pairs = new IntTuples();
    int[] counts = new int[64];
    for (LinearForm row : rows) {
      int[] own = distinctSymbols(row);
      for (int i = 0; i < own.length; i++) {
        occurrences[own[i]]++;
        for (int j = 0; j < i && own.length <= 2 * LARGEST; j++) {
          int pair = pairs.intern(own[i], own[j], 0, 0);
          counts = pair < counts.length ? counts : Arrays.copyOf(counts, 2 * pair);
          counts[pair]++;
        }
      }
    }
    for (int pair = 0; pair < pairs.size(); pair++) {
      int a = pairs.get(pair, 0);
      int b = pairs.get(pair, 1);
      if (counts[pair] >= TOGETHER * Math.max(occurrences[a], occurrences[b])
          && of(a) != of(b)
          && sizes[of(a)] + sizes[of(b)] <= LARGEST) {
        sizes[of(b)] += sizes[of(a)];
        parents[of(a)] = of(b);
      }
    }
  }

  private static int[] distinctSymbols(LinearForm row) {
    int[] sorted = Arrays.copyOf(row.symbols, row.size);
    Arrays.sort(sorted);
    int count = 0;
    for (int symbol : sorted) {
      if (symbol != LinearForm.ONE && (count == 0 || sorted[count - 1] != symbol)) {
        sorted[count++] = symbol;
      }
    }
    return Arrays.copyOf(sorted, count);
  }

  private int of(int symbol) {
    int root = symbol;
    while (parents[root] != root) {
      root = parents[root];
    }
    return root;
  }

  /** A form's entries block by block, without those that have no symbol. */
  Collection<LinearForm> split(LinearForm row) {
    Map<Integer, LinearForm> pieces = new LinkedHashMap<>();
    for (int i = 0; i < row.size; i++) {
      if (row.symbols[i] != LinearForm.ONE) {
        pieces
            .computeIfAbsent(of(row.symbols[i]), _ -> new LinearForm())
            .add(row.symbols[i], row.nodes[i], row.factors[i]);
      }
    }
    return pieces.values();
  }
}
