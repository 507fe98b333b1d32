package org.alea.ad.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.alea.ad.ir.Procedure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the tape, the bytecode and finite differences against each other. */
class GeneratedProgramsTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("programs", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void tapeAgreesWithFiniteDifferences(int seed) {
    Runner tape = Runner.tape(RandomProgram.of(seed));
    double[] point = point(seed);
    double[] gradient = tape.gradient(point);
    double step = 1e-6;
    for (int i = 0; i < point.length; i++) {
      double[] moved = point.clone();
      moved[i] = point[i] + step;
      double above = tape.value(moved);
      moved[i] = point[i] - step;
      double slope = (above - tape.value(moved)) / (2 * step);
      assertEquals(slope, gradient[i], 1e-5 * (1 + Math.abs(slope) + Math.abs(above)));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void bytecodeAgreesWithTapeWhicheverPassIsOff(int seed) {
    Procedure program = RandomProgram.of(seed);
    Runner tape = Runner.tape(program);
    List<String> scalar = List.of("unroll", "scalarize", "dead-code", "hoist");
    Runner all = Runner.compiled(program);
    Runner allButOne = Runner.compiled(program, scalar.get(seed % scalar.size()));
    Runner plain = Runner.compiledWithoutGradient(program);
    // Later points find whatever an earlier one left behind in the frame.
    for (int repeat = 0; repeat < 3; repeat++) {
      double[] point = point(seed + 1000 * repeat);
      double value = tape.value(point);
      double[] gradient = tape.gradient(point);
      double tolerance = 1e-10 * (1 + Math.abs(value));
      assertEquals(value, plain.value(point), tolerance);
      for (Runner compiled : List.of(all, allButOne)) {
        assertEquals(value, compiled.value(point), tolerance);
        assertArrayEquals(gradient, compiled.gradient(point), tolerance);
      }
    }
  }

  @Test
  void forwardModeAgreesWithTape() {
    int accepted = 0;
    for (int seed = 0; seed < 200; seed++) {
      Procedure program = RandomProgram.of(seed);
      double[] point = point(seed);
      double[] found = Runner.forwardMode(program, point).orElse(null);
      if (found != null) {
        accepted++;
        Runner tape = Runner.tape(program);
        double tolerance = 1e-10 * (1 + Math.abs(found[0]));
        assertEquals(tape.value(point), found[0], tolerance, "seed " + seed);
        double[] gradient = Arrays.copyOfRange(found, 1, found.length);
        assertArrayEquals(tape.gradient(point), gradient, tolerance, "seed " + seed);
      }
    }
    assertTrue(accepted >= 20, accepted + " programs were small enough");
  }

  private static double[] point(int seed) {
    return new Random(seed).doubles(RandomProgram.DIMENSION, -1.5, 1.5).toArray();
  }
}
