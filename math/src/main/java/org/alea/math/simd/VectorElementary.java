package org.alea.math.simd;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.alea.math.simd.VectorColumns.LANES;
import static org.alea.math.simd.VectorColumns.SPECIES;

import jdk.incubator.vector.DoubleVector;
import org.alea.math.special.Elementary;
import org.alea.math.special.Fits;

/**
 * {@link Elementary} on vectors, operation for operation. A method named {@code ...From} works
 * until it meets a vector with an extreme element, and returns where it stopped; the scalar
 * function takes that vector. Short passes overlap in the processor better than one long one.
 */
final class VectorElementary {
  private static final long TWO_TO_52_BITS = 0x4330000000000000L;

  private VectorElementary() {}

  static void exp(double[] out, double[] x, int n) {
    for (int i = expFrom(0, out, x, n); i < n; i = expFrom(i, out, x, n)) {
      for (int end = i + LANES; i < end; i++) {
        out[i] = Elementary.exp(x[i]);
      }
    }
  }

  private static int expFrom(int start, double[] out, double[] in, int n) {
    for (int i = start; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      // Mixtures and softmax ask for little else than these zeros.
      var zeros = x.compare(LT, Fits.EXP_UNDERFLOW);
      if (!x.abs().compare(LT, Fits.EXP_LIMIT).or(zeros).allTrue()) {
        return i;
      }
      var rounded = x.fma(Fits.LOG2_E, Fits.ROUNDER);
      var k = rounded.sub(Fits.ROUNDER);
      var rough = k.fma(x.broadcast(-Fits.LOG_TWO_HIGH), x);
      var r = k.fma(x.broadcast(-Fits.LOG_TWO_LOW), rough);
      var r2 = r.mul(r);
      var r4 = r2.mul(r2);
      var low = r.fma(Fits.E3, Fits.E2).fma(r2, r.fma(Fits.E1, Fits.E0));
      var high = r.fma(Fits.E7, Fits.E6).fma(r2, r.fma(Fits.E5, Fits.E4));
      var tail = r.fma(Fits.E9, Fits.E8).fma(r4, high).fma(r4, low);
      var exponent = rounded.reinterpretAsLongs().lanewise(LSHL, 52).add(Fits.ONE_BITS);
      tail.fma(r2, r)
          .add(1.0)
          .mul(exponent.reinterpretAsDoubles())
          .blend(0.0, zeros)
          .intoArray(out, i);
    }
    return n;
  }

  static void log(double[] out, double[] x, int n) {
    for (int i = logFrom(0, out, x, n); i < n; i = logFrom(i, out, x, n)) {
      for (int end = i + LANES; i < end; i++) {
        out[i] = i < n ? Elementary.log(x[i]) : 0;
      }
    }
  }

  private static int logFrom(int start, double[] out, double[] in, int n) {
    for (int i = start; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      if (!x.compare(GE, Double.MIN_NORMAL).and(x.compare(LE, Double.MAX_VALUE)).allTrue()) {
        return i;
      }
      var shifted = x.reinterpretAsLongs().add(Fits.ONE_BITS - Fits.SQRT_HALF_BITS);
      var biased = shifted.lanewise(LSHR, 52).lanewise(OR, TWO_TO_52_BITS);
      var k = biased.reinterpretAsDoubles().sub(0x1p52 + 1023);
      var f =
          shifted.and(Fits.FRACTION_BITS).add(Fits.SQRT_HALF_BITS).reinterpretAsDoubles().sub(1.0);
      var s = f.div(f.add(2.0));
      var w = s.mul(s);
      var w2 = w.mul(w);
      var low = w.fma(Fits.L3, Fits.L2).fma(w2, w.fma(Fits.L1, Fits.L0));
      var high = w2.fma(x.broadcast(Fits.L6), w.fma(Fits.L5, Fits.L4));
      var tail = high.fma(w2.mul(w2), low);
      var half = f.mul(f).mul(0.5);
      var small = s.fma(tail.fma(w, half), k.mul(Fits.LOG_TWO_LOW).sub(half));
      k.fma(x.broadcast(Fits.LOG_TWO_HIGH), f.add(small)).intoArray(out, i);
    }
    return n;
  }

  static void log1p(double[] out, double[] x, int n) {
    double[] rough = Scratch.columns(n)[0];
    addOne(rough, x, n);
    log(rough, rough, n);
    correctLog1p(out, rough, x, n);
  }

  private static void addOne(double[] out, double[] x, int n) {
    for (int i = 0; i < n; i += LANES) {
      DoubleVector.fromArray(SPECIES, x, i).add(1.0).intoArray(out, i);
    }
  }

  private static void correctLog1p(double[] out, double[] rough, double[] in, int n) {
    for (int i = 0; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      var log = DoubleVector.fromArray(SPECIES, rough, i);
      var sum = x.add(1.0);
      var corrected = log.add(x.sub(sum.sub(1.0)).div(sum));
      log.blend(corrected, log.abs().compare(LE, Double.MAX_VALUE)).intoArray(out, i);
    }
  }

  static void invLogit(double[] out, double[] x, int n) {
    double[] positivePart = Scratch.columns(n)[0];
    split(positivePart, out, x, n);
    exp(out, out, n);
    finishInvLogit(out, positivePart, n);
  }

  static void log1pExp(double[] value, double[] slope, double[] x, int n) {
    split(value, slope, x, n);
    exp(slope, slope, n);
    finishLog1pExp(value, slope, n);
  }

  /** Splits x into max(x, 0) and -|x|. */
  private static void split(double[] positivePart, double[] negativeSize, double[] in, int n) {
    for (int i = 0; i < n; i += LANES) {
      var x = DoubleVector.fromArray(SPECIES, in, i);
      x.blend(0.0, x.compare(LE, 0.0)).intoArray(positivePart, i);
      x.abs().neg().intoArray(negativeSize, i);
    }
  }

  private static void finishInvLogit(double[] out, double[] positivePart, int n) {
    for (int i = 0; i < n; i += LANES) {
      var positive = DoubleVector.fromArray(SPECIES, positivePart, i).compare(GT, 0.0);
      var f = DoubleVector.fromArray(SPECIES, out, i);
      f.blend(1.0, positive).div(f.add(1.0)).intoArray(out, i);
    }
  }

  private static void finishLog1pExp(double[] value, double[] slope, int n) {
    for (int i = 0; i < n; i += LANES) {
      var positivePart = DoubleVector.fromArray(SPECIES, value, i);
      var f = DoubleVector.fromArray(SPECIES, slope, i);
      var s = f.div(f.add(2.0));
      f.blend(1.0, positivePart.compare(GT, 0.0)).div(f.add(1.0)).intoArray(slope, i);
      var w = s.mul(s);
      var w2 = w.mul(w);
      var w4 = w2.mul(w2);
      var low = w.fma(Fits.U3, Fits.U2).fma(w2, w.fma(Fits.U1, Fits.U0));
      var high = w.fma(Fits.U7, Fits.U6).fma(w2, w.fma(Fits.U5, Fits.U4));
      var tail = w.fma(Fits.U9, Fits.U8).fma(w4, high).fma(w4, low);
      positivePart.add(s.fma(tail.mul(w).sub(f), f)).intoArray(value, i);
    }
  }
}
