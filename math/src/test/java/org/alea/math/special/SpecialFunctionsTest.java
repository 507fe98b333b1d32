package org.alea.math.special;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class SpecialFunctionsTest {
  @Test
  void agreeWithHighPrecisionValues() throws IOException, ReflectiveOperationException {
    try (var table = getClass().getResourceAsStream("values.csv")) {
      for (String row : new String(table.readAllBytes(), UTF_8).lines().toList()) {
        String[] cells = row.split(",", -1);
        double expected = Double.parseDouble(cells[3]);
        double size = Math.max(Math.abs(expected), Double.parseDouble(cells[2]));
        Object[] arguments = Arrays.stream(cells).skip(4).map(Double::valueOf).toArray();
        assertEquals(
            expected, call(cells[0], arguments), Integer.parseInt(cells[1]) * Math.ulp(size), row);
      }
    }
  }

  private double call(String name, Object[] arguments) throws ReflectiveOperationException {
    String[] parts = name.split("\\.", -1);
    var types = new Class<?>[arguments.length];
    Arrays.fill(types, double.class);
    var owner = Class.forName(getClass().getPackageName() + "." + parts[0]);
    return (double) owner.getMethod(parts[1], types).invoke(null, arguments);
  }

  @Test
  void takeTheirLimitsAtInfinityAndPassNanOn() {
    assertLimits(Elementary::exp, 0, POSITIVE_INFINITY);
    assertLimits(Elementary::expm1, -1, POSITIVE_INFINITY);
    assertLimits(Elementary::log, NaN, POSITIVE_INFINITY);
    assertLimits(Elementary::log1p, NaN, POSITIVE_INFINITY);
    assertLimits(Elementary::log1pExp, 0, POSITIVE_INFINITY);
    assertLimits(Elementary::log1mExp, 0, NaN);
    assertLimits(Elementary::invLogit, 0, 1);
    assertLimits(Gamma::logGamma, POSITIVE_INFINITY, POSITIVE_INFINITY);
    assertLimits(Gamma::gamma, NaN, POSITIVE_INFINITY);
    assertLimits(Gamma::digamma, NaN, POSITIVE_INFINITY);
    assertLimits(Gamma::trigamma, NaN, 0);
    assertLimits(Erf::erf, -1, 1);
    assertLimits(Erf::erfc, 2, 0);
    assertLimits(Erf::scaledErfc, POSITIVE_INFINITY, 0);
    assertLimits(Normal::cdf, 0, 1);
    assertLimits(Normal::logCdf, NEGATIVE_INFINITY, 0);
    assertLimits(Normal::logCdfSlope, POSITIVE_INFINITY, 0);
    assertLimits(Normal::quantileOfLog, NEGATIVE_INFINITY, NaN);
  }

  private static void assertLimits(DoubleUnaryOperator function, double left, double right) {
    assertEquals(left, function.applyAsDouble(NEGATIVE_INFINITY), 0);
    assertEquals(right, function.applyAsDouble(POSITIVE_INFINITY), 0);
    assertEquals(NaN, function.applyAsDouble(NaN));
  }

  @Test
  void areExactWhereTheAnswerIsSimple() {
    assertEquals(1, Elementary.exp(0));
    assertEquals(0, Elementary.log(1));
    assertEquals(List.of(0.0, 0.0), List.of(Gamma.logGamma(1), Gamma.logGamma(2)));
    assertEquals(3628800, Gamma.gamma(11));
    assertEquals(0.5, Normal.cdf(0));
    assertEquals(0, Normal.quantile(0.5));
    assertEquals(0, Beta.logChoose(7, 7));
  }

  @Test
  void areInfiniteAtTheEdgesOfTheirDomains() {
    assertEquals(NEGATIVE_INFINITY, Elementary.log(0));
    assertEquals(NEGATIVE_INFINITY, Elementary.log1p(-1));
    assertEquals(NEGATIVE_INFINITY, Elementary.log1mExp(0));
    assertEquals(NEGATIVE_INFINITY, Elementary.logSumExp(NEGATIVE_INFINITY, NEGATIVE_INFINITY));
    assertEquals(NEGATIVE_INFINITY, Elementary.logDiffExp(3, 3));
    assertEquals(POSITIVE_INFINITY, Elementary.logit(1));
    assertEquals(POSITIVE_INFINITY, Gamma.logGamma(0));
    assertEquals(POSITIVE_INFINITY, Gamma.logGamma(-3));
    assertEquals(NEGATIVE_INFINITY, Normal.quantile(0));
    assertEquals(POSITIVE_INFINITY, Normal.quantile(1));
    assertEquals(NEGATIVE_INFINITY, Beta.logChoose(3, 4));
  }

  @Test
  void fusedMultiplyAddIsDetectedAsTheJvmReportsIt() {
    var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    assertEquals(Boolean.valueOf(jvm.getVMOption("UseFMA").getValue()), Polynomials.FUSED);
  }
}
