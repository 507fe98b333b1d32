package org.alea.ad.reparameterize;

import java.util.Arrays;
import org.alea.ad.graph.IntTuples;

/** Forms side by side in flat arrays, with each distinct pair of symbol and function numbered. */
final class FormTable {
  /** Each effect's symbol and function. */
  final IntTuples effects = new IntTuples();

  int count;
  int[] starts = new int[16];
  int[] entries = new int[16];
  double[] factors = new double[16];

  /** Adds a form, and returns its number. */
  int add(LinearForm form) {
    int end = starts[count] + form.size;
    if (end > entries.length) {
      entries = Arrays.copyOf(entries, end + end / 2);
      factors = Arrays.copyOf(factors, entries.length);
    }
    for (int i = 0; i < form.size; i++) {
      entries[starts[count] + i] = effects.intern(form.symbols[i], form.nodes[i], 0, 0);
      factors[starts[count] + i] = form.factors[i];
    }
    starts = count + 2 > starts.length ? Arrays.copyOf(starts, 2 * starts.length) : starts;
    starts[++count] = end;
    return count - 1;
  }

  int size(int row) {
    return starts[row + 1] - starts[row];
  }

  int symbol(int effect) {
    return effects.get(effect, 0);
  }

  int node(int effect) {
    return effects.get(effect, 1);
  }
}
