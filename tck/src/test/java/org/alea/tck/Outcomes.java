package org.alea.tck;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.alea.tck.checks.Check;

/** Assertions about a contract's clauses. */
final class Outcomes {
  private Outcomes() {}

  static void assertFails(String clause, List<Check> checks) {
    Check check = checks.stream().filter(c -> c.name().contains(clause)).findFirst().orElseThrow();
    assertThrows(AssertionError.class, check.body()::run);
  }
}
