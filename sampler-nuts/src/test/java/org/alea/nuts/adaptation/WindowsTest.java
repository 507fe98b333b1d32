package org.alea.nuts.adaptation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WindowsTest {
  @Test
  void stansWindowsDoubleAndTheLastIsStretched() {
    Windows windows = Windows.doubling(1000, 75, 25, 50);
    assertEquals(List.of(100, 150, 250, 450, 950), ends(windows));
    assertFalse(windows.covers(75));
  }

  @Test
  void aShortWarmupHasOneWindowOrNone() {
    assertEquals(List.of(90), ends(Windows.doubling(100, 75, 25, 50)));
    assertEquals(List.of(), ends(Windows.doubling(19, 75, 25, 50)));
  }

  @Test
  void growingWindowsLeaveTheLastFifteenPercent() {
    assertEquals(850, ends(Windows.growing(1000)).getLast());
    assertEquals((int) (0.85 * Integer.MAX_VALUE), Windows.growing(Integer.MAX_VALUE).end());
  }

  private static List<Integer> ends(Windows windows) {
    return IntStream.rangeClosed(0, 1000).filter(windows::endsAt).boxed().toList();
  }
}
