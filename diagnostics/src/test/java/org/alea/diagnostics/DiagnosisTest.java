package org.alea.diagnostics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
  private static final double[][] MIXED = SimulatedChains.of(2, 1000, 0, 0);

  @Test
  void independentDrawsAreReliable() {
    Diagnosis diagnosis = diagnose(MIXED, Map.of("energy__", MIXED));
    assertEquals(List.of(), diagnosis.warnings());
    assertEquals("reliable", diagnosis.verdict());
  }

  @Test
  void divergencesAreCountedAndSerious() {
    Diagnosis diagnosis = diagnose(MIXED, Map.of("divergent__", new double[][] {{0, 1}, {0, 0}}));
    String text = diagnosis.warnings().getFirst().text();
    assertTrue(text.startsWith("1 of 4 transitions (25.0%)"), text);
    assertTrue(text.contains("--target-accept"), text);
    assertEquals("unreliable", diagnosis.verdict());
  }

  @Test
  void cutTreesWarnButLeaveTheVerdict() {
    Diagnosis diagnosis = diagnose(MIXED, Map.of("treedepth__", new double[][] {{9, 10}, {10, 3}}));
    assertEquals(2, diagnosis.maxDepthHits());
    assertEquals(List.of("tree-depth"), codes(diagnosis));
    assertTrue(diagnosis.reliable());
  }

  @Test
  void energyFractionsAreArvizs() {
    Diagnosis diagnosis = diagnose(MIXED, Map.of("energy__", SimulatedChains.of(2, 200, 0.9, 0)));
    assertEquals(0.2990215, diagnosis.energyFractions().get(0), 1e-7);
    assertEquals(0.27657544, diagnosis.energyFractions().get(1), 1e-7);
    assertEquals(List.of("low-e-bfmi"), codes(diagnosis));
  }

  @Test
  void chainsThatDisagreeAreNamed() {
    Diagnosis diagnosis = diagnose(SimulatedChains.of(2, 1000, 0.5, 1), Map.of());
    assertEquals(List.of("high-r-hat", "low-ess"), codes(diagnosis));
    assertTrue(diagnosis.warnings().getFirst().message().contains("theta"));
  }

  @Test
  void constantsAreFineUnlessTheSamplerShouldHaveMoved() {
    double[][] constant = new double[2][100];
    assertTrue(diagnose(constant, Map.of("energy__", constant)).reliable());
    assertEquals(List.of("stuck"), codes(diagnose(constant, Map.of("energy__", MIXED))));
  }

  @Test
  void tooFewDrawsAreUnreliable() {
    assertFalse(diagnose(SimulatedChains.of(2, 3, 0, 0), Map.of()).reliable());
  }

  private static Diagnosis diagnose(double[][] draws, Map<String, double[][]> sampler) {
    return Diagnosis.of(List.of(new Summarizer().summarize("theta", draws)), sampler, 2, 10);
  }

  private static List<String> codes(Diagnosis diagnosis) {
    return diagnosis.warnings().stream().map(Warning::code).toList();
  }
}
