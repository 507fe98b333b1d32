package org.alea.ad.run;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoresTest {
  @Test
  void aThreadAloneGetsEveryCoreAndTwoShareThem() throws InterruptedException {
    Cores cores = new Cores(4);
    int[] shares = new int[2];
    Thread other = new Thread(() -> shares[1] = cores.share());
    shares[0] = cores.share();
    other.start();
    other.join();
    assertEquals(4, shares[0]);
    // It gets them all if the first has been idle for long.
    assertTrue(shares[1] == 2 || shares[1] == 4);
  }

  @Test
  void aTeamDoesEachPartOnce() {
    int[] done = new int[100];
    Team team = new Team(new Cores(3), (_, part) -> done[part]++);
    team.run(100);
    team.run(50);
    assertArrayEquals(IntStream.range(0, 100).map(part -> part < 50 ? 2 : 1).toArray(), done);
  }
}
