package org.alea.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataTest {
  @Test
  void wholeRealsServeAsIntegersWithin32Bits() {
    assertArrayEquals(new int[] {3, -1}, DataValue.of(new double[] {3, -1}).ints());
    assertEquals(1, DataValue.of(new double[] {4, 3e9}).firstNonInteger());
    assertEquals(0, DataValue.of(Double.NaN).firstNonInteger());
    assertThrows(InputException.class, () -> DataValue.of(1.75).ints());
  }

  @Test
  void filesMayRepeatANameOnlyWithItsValue() {
    Data first = Data.of("a.json", Map.of("N", DataValue.of(2)));
    Data both =
        first.merge(Data.of("b.json", Map.of("N", DataValue.of(2.0), "y", DataValue.of(1))));
    assertEquals("a.json", both.source("N"));
    assertEquals("b.json", both.source("y"));
    Data other = Data.of("c.json", Map.of("N", DataValue.of(3)));
    assertEquals(
        "'N' has one value in a.json and another in c.json",
        assertThrows(InputException.class, () -> both.merge(other)).getMessage());
  }

  @Test
  void anUnusableValueIsAnErrorOnlyWhenItIsUsed() {
    Data data = Data.of("a.json", Map.of("note", DataValue.unusable("found text")));
    assertEquals(
        "a.json: 'note': found text",
        assertThrows(InputException.class, () -> data.require("note")).getMessage());
  }

  @Test
  void theFirstIndexOfAColumnRunsFastest() {
    assertEquals(
        List.of("a.1.1", "a.2.1", "a.1.2", "a.2.2", "a.1.3", "a.2.3"),
        Variable.of("a", Variable.Role.PARAMETER, 2, 3).columns());
    assertEquals(List.of(), Variable.of("a", Variable.Role.PARAMETER, 2, 0).columns());
  }

  @Test
  void aLowRankMetricKnowsItsDiagonal() {
    // diag(2, 3) (I + 4 u u') diag(2, 3) with u = (0.6, 0.8).
    InverseMetric metric =
        InverseMetric.ofLowRank(new double[] {2, 3}, new double[] {5}, new double[] {0.6, 0.8});
    assertArrayEquals(new double[] {9.76, 32.04}, metric.diagonal(), 1e-12);
  }
}
