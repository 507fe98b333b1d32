package org.alea.ad.define.matrix;

import java.util.Arrays;
import java.util.stream.Stream;
import org.alea.ad.run.Machine;
import org.alea.ad.run.Team;
import org.alea.math.linalg.Product;

/** Adds A B to C, with the rows of C cut into parts by the sizes alone, for threads to share. */
final class SharedProduct {
  /** Multiply-adds that take about a tenth of a millisecond, which is worth waking a thread for. */
  private static final long LEAST_WORK = 1_000_000;

  /** So many rows of A and of C stay in the cache while a part is done. */
  private static final int MOST_ROWS = 256;

  private static final int FEWEST_ROWS = 24;

  private final Team team;
  private final Product[] products;
  private double[] a = {};
  private double[] b = {};
  private double[] c = {};
  private int aAt;
  private int aDown;
  private int aAcross;
  private int bAt;
  private int cAt;
  private int rows;
  private int inner;
  private int columns;
  private int height;

  SharedProduct(Machine machine) {
    team = new Team(machine.cores(), this::addPart);
    products = Stream.generate(Product::new).limit(machine.cores().all()).toArray(Product[]::new);
    Arrays.stream(products).forEach(product -> product.use(machine.columns()));
  }

  /** A, with the steps to its next row and next column. */
  SharedProduct left(double[] values, int at, int down, int across) {
    a = values;
    aAt = at;
    aDown = down;
    aAcross = across;
    return this;
  }

  SharedProduct right(double[] values, int at) {
    b = values;
    bAt = at;
    return this;
  }

  SharedProduct into(double[] values, int at) {
    c = values;
    cAt = at;
    return this;
  }

  void add(int rowCount, int innerCount, int columnCount) {
    rows = rowCount;
    inner = innerCount;
    columns = columnCount;
    long least = Math.ceilDiv(LEAST_WORK, Math.max(1, (long) inner * columns));
    long wanted = Math.max(least, Math.clamp(rows / 4, FEWEST_ROWS, MOST_ROWS));
    height = 4 * (int) Math.ceilDiv(wanted, 4);
    team.run(Math.max(1, Math.ceilDiv(rows, height)));
  }

  private void addPart(int thread, int part) {
    int first = part * height;
    products[thread]
        .left(a, aAt + first * aDown, aDown, aAcross)
        .right(b, bAt, columns)
        .into(c, cAt + first * columns, columns)
        .add(Math.min(height, rows - first), inner, columns);
  }
}
