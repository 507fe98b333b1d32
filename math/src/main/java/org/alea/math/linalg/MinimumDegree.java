package org.alea.math.linalg;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** An order of elimination that keeps a sparse Cholesky factor sparse. EJML has none. */
public final class MinimumDegree {
  private final int[][] neighbours;
  private final int[] order;
  private final boolean[] placed;
  private int count;
  private double operations;

  private MinimumDegree(int n, int[] rows, int[] columns) {
    order = new int[n];
    placed = new boolean[n];
    int[] degrees = new int[n];
    for (int k = 0; k < rows.length; k++) {
      degrees[rows[k]] += rows[k] == columns[k] ? 0 : 1;
      degrees[columns[k]] += rows[k] == columns[k] ? 0 : 1;
    }
    // A row as full as an intercept's goes last, or each step would have to go through it.
    int last = n;
    for (int i = 0; i < n; i++) {
      if (degrees[i] > Math.max(16, 10 * Math.sqrt(n))) {
        order[--last] = i;
        placed[i] = true;
      }
    }
    neighbours = new int[n][];
    Arrays.setAll(neighbours, i -> new int[placed[i] ? 0 : degrees[i]]);
    int[] filled = new int[n];
    for (int k = 0; k < rows.length; k++) {
      if (rows[k] != columns[k] && !placed[rows[k]] && !placed[columns[k]]) {
        neighbours[rows[k]][filled[rows[k]]++] = columns[k];
        neighbours[columns[k]][filled[columns[k]]++] = rows[k];
      }
    }
    for (int i = 0; i < n; i++) {
      neighbours[i] = Arrays.copyOf(neighbours[i], filled[i]);
      Arrays.sort(neighbours[i]);
    }
    operations = Math.pow(n - last, 3) / 6;
    count = last;
  }

  /**
   * The rows of a symmetric matrix in the order in which to eliminate them.
   *
   * @param rows with {@code columns}, each element that is not zero, once and from either triangle
   * @return null if a factorization would take more multiplications than {@code most}
   */
  public static int @Nullable [] order(int n, int[] rows, int[] columns, double most) {
    MinimumDegree ordering = new MinimumDegree(n, rows, columns);
    return ordering.eliminate(most) ? ordering.order : null;
  }

  private boolean eliminate(double most) {
    int full = order.length - count;
    PriorityQueue<Long> queue = new PriorityQueue<>();
    for (int i = 0; i < order.length; i++) {
      queue.add(key(i));
    }
    for (int done = 0; done < count && operations <= most; ) {
      long key = queue.remove();
      int next = (int) key;
      if (!placed[next] && key == key(next)) {
        placed[next] = true;
        order[done++] = next;
        int[] clique = neighbours[next];
        operations += 0.5 * Math.pow(clique.length + full, 2);
        for (int other : clique) {
          neighbours[other] = union(neighbours[other], clique, next, other);
          queue.add(key(other));
        }
      }
    }
    return operations <= most;
  }

  private long key(int row) {
    return (long) neighbours[row].length << Integer.SIZE | row;
  }

  private static int[] union(int[] a, int[] b, int without, int alsoWithout) {
    int[] both = new int[a.length + b.length];
    int size = 0;
    for (int i = 0, j = 0; i < a.length || j < b.length; ) {
      int next = j == b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
      i += i < a.length && a[i] == next ? 1 : 0;
      j += j < b.length && b[j] == next ? 1 : 0;
      if (next != without && next != alsoWithout) {
        both[size++] = next;
      }
    }
    return Arrays.copyOf(both, size);
  }
}
