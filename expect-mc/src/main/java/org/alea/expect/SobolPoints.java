package org.alea.expect;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.alea.api.Expectation;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * A Sobol sequence in Gray-code order with Owen's nested scrambling, done by a hash in which each
 * digit depends only on those before it (Laine and Karras, 2011; Burley, 2020).
 */
final class SobolPoints implements Expectation.Points {
  /** How far Commons Math's copy of Joe and Kuo's table goes. */
  private static final int TABLE = 1000;

  /** The sequence starts afresh, scrambled anew, after 2 to this power points. */
  private static final int BITS = 30;

  private final int dimension;
  private final RandomGenerator random;
  private final int[][] directions = new int[BITS][];
  private final int[] digits;
  private final long[] keys;
  private int index;

  SobolPoints(int dimension, RandomGenerator random) {
    this.dimension = dimension;
    this.random = random;
    digits = new int[Math.min(dimension, TABLE)];
    keys = new long[digits.length];
    SobolSequenceGenerator table = new SobolSequenceGenerator(Math.max(1, digits.length));
    for (int bit = 0; bit < BITS; bit++) {
      // The point whose index has the Gray code 2^bit is that bit's direction.
      double[] direction = table.skipTo((2 << bit) - 1);
      directions[bit] = Arrays.stream(direction).mapToInt(x -> (int) (long) (x * 0x1p32)).toArray();
    }
  }

  @Override
  public void next(double[] point) {
    if (index == 0) {
      Arrays.fill(digits, 0);
      Arrays.setAll(keys, _ -> random.nextLong());
    } else {
      int[] direction = directions[Integer.numberOfTrailingZeros(index)];
      for (int i = 0; i < digits.length; i++) {
        digits[i] ^= direction[i];
      }
    }
    index = (index + 1) % (1 << BITS);
    for (int i = 0; i < digits.length; i++) {
      long high = Integer.toUnsignedLong(scrambled(digits[i], keys[i]));
      point[i] = ((high << 20 | random.nextInt() >>> 12) + 0.5) * 0x1p-52;
    }
    for (int i = digits.length; i < dimension; i++) {
      point[i] = MonteCarlo.uniform(random);
    }
  }

  /** With the bits reversed, sums and products carry only from earlier digits to later ones. */
  private static int scrambled(int digits, long key) {
    int x = Integer.reverse(digits);
    x ^= x * 0x3d20adea;
    x += (int) key;
    x *= (int) (key >>> 32) | 1;
    x ^= x * 0x05526c56;
    x ^= x * 0x53a22864;
    return Integer.reverse(x);
  }
}
