package org.alea.diagnostics;

import java.util.Arrays;

/** Autocovariances of centred chains that lie end to end in one array, averaged over the chains. */
final class Autocovariance {
  private Autocovariance() {}

  /** Returns the autocovariance at one lag, by its definition. */
  static double at(int lag, double[] centred, int chains, int length) {
    double sum = 0;
    for (int chain = 0; chain < chains; chain++) {
      sum += laggedProduct(centred, chain * length, (chain + 1) * length - lag, lag);
    }
    return sum / length / chains;
  }

  /** Returns the autocovariances at every lag, from the chains' summed power spectra. */
  static double[] all(double[] centred, int chains, int length) {
    int size = 2 * Integer.highestOneBit(2 * length - 1);
    double[] cosines = new double[size];
    for (int i = 0; i < size; i++) {
      cosines[i] = Math.cos(2 * Math.PI * i / size);
    }
    double[] real = new double[size];
    double[] imaginary = new double[size];
    double[] power = new double[size];
    // Two chains share a transform: their cross terms are odd, and vanish from the real part below.
    for (int chain = 0; chain < chains; chain += 2) {
      Arrays.fill(real, 0);
      Arrays.fill(imaginary, 0);
      System.arraycopy(centred, chain * length, real, 0, length);
      System.arraycopy(centred, (chain + 1) * length, imaginary, 0, length);
      transform(real, imaginary, cosines);
      for (int i = 0; i < size; i++) {
        power[i] += (real[i] * real[i] + imaginary[i] * imaginary[i]) / size / length / chains;
      }
    }
    Arrays.fill(imaginary, 0);
    transform(power, imaginary, cosines);
    return power;
  }

  private static double laggedProduct(double[] x, int from, int to, int lag) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      a += x[i] * x[i + lag];
      b += x[i + 1] * x[i + 1 + lag];
      c += x[i + 2] * x[i + 2 + lag];
      d += x[i + 3] * x[i + 3 + lag];
    }
    for (; i < to; i++) {
      a += x[i] * x[i + lag];
    }
    return (a + b) + (c + d);
  }

  /** The radix-2 Fourier transform, in place. */
  private static void transform(double[] real, double[] imaginary, double[] cosines) {
    int size = real.length;
    for (int i = 0; i < size; i++) {
      int mirror = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(size) + 1);
      if (i < mirror) {
        swap(real, i, mirror);
        swap(imaginary, i, mirror);
      }
    }
    for (int half = 1; half < size; half *= 2) {
      int stride = size / (2 * half);
      for (int k = 0; k < half; k++) {
        double cos = cosines[k * stride];
        double sin = cosines[k * stride + size / 4];
        for (int i = k; i < size; i += 2 * half) {
          double x = cos * real[i + half] - sin * imaginary[i + half];
          double y = cos * imaginary[i + half] + sin * real[i + half];
          real[i + half] = real[i] - x;
          imaginary[i + half] = imaginary[i] - y;
          real[i] += x;
          imaginary[i] += y;
        }
      }
    }
  }

  private static void swap(double[] values, int i, int j) {
    double kept = values[i];
    values[i] = values[j];
    values[j] = kept;
  }
}
