package org.alea.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomStreamsTest {
  @Test
  void neighbouringSeedsChainsIterationsAndPurposesShareNoStream() {
    Set<Long> firsts = new HashSet<>();
    for (int seed = 0; seed < 10; seed++) {
      for (int chain = 0; chain < 10; chain++) {
        for (int iteration = 0; iteration < 100; iteration++) {
          for (String purpose : List.of("a", "b")) {
            firsts.add(new RandomStreams(seed, chain).stream(iteration, purpose).nextLong());
          }
        }
      }
    }
    assertEquals(20_000, firsts.size());
  }

  @Test
  void successiveIterationsAreUncorrelatedStandardNormals() {
    RandomStreams streams = new RandomStreams(1, 1);
    int n = 100_000;
    double squares = 0;
    double products = 0;
    for (int i = 0; i < n; i++) {
      double x = streams.stream(i, "a").nextGaussian();
      squares += x * x;
      products += x * streams.stream(i + 1, "a").nextGaussian();
    }
    assertEquals(1, squares / n, 4 * Math.sqrt(2.0 / n));
    assertEquals(0, products / n, 4 / Math.sqrt(n));
  }
}
