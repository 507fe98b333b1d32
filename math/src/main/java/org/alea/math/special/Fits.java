package org.alea.math.special;

/**
 * The constants that the scalar functions share with the vector kernels, which repeat their
 * arithmetic step for step. The polynomials are printed by scripts/coefficients.py.
 */
public final class Fits {
  /** Adding this rounds to an integer, and leaves that integer in the low bits. */
  public static final double ROUNDER = 0x1.8p52;

  /** Below this size, e^x is a normal number. */
  public static final double EXP_LIMIT = 708;

  /** Below this, exp is 0. */
  public static final double EXP_UNDERFLOW = -746;

  /** Where the asymptotic forms of the gamma functions take over. */
  public static final double LARGE = 8;

  public static final double LOG2_E = 1.4426950408889634;

  // Log 2 in two parts. The first has trailing zeros, so that its multiples are exact.
  public static final double LOG_TWO_HIGH = 0x1.62e42feep-1;
  public static final double LOG_TWO_LOW = 0x1.a39ef35793c76p-33;

  public static final long SQRT_HALF_BITS = 0x3fe6a09e667f3bcdL;
  public static final long ONE_BITS = 0x3ff0000000000000L;
  public static final long FRACTION_BITS = 0x000fffffffffffffL;

  public static final double DIGAMMA_ROOT = 1.4616321449683622;
  public static final double DIGAMMA_ROOT_LOW = 9.549995429965697e-17;

  // (e^r - 1 - r) / r^2, for |r| up to log(2) / 2.
  public static final double E0 = 0.5000000000000001;
  public static final double E1 = 0.16666666666666669;
  public static final double E2 = 0.041666666666624136;
  public static final double E3 = 0.008333333333330063;
  public static final double E4 = 0.001388888891720967;
  public static final double E5 = 0.00019841269863050506;
  public static final double E6 = 2.4801521302241082e-05;
  public static final double E7 = 2.7557268464831627e-06;
  public static final double E8 = 2.7620085455018414e-07;
  public static final double E9 = 2.510038319586702e-08;

  // (2 atanh(s) / s - 2) / s^2 in powers of s^2, for |s| up to 0.1716.
  public static final double L0 = 0.666666666666667;
  public static final double L1 = 0.3999999999989945;
  public static final double L2 = 0.28571428626001427;
  public static final double L3 = 0.22222211130560726;
  public static final double L4 = 0.18182889433757515;
  public static final double L5 = 0.15331711346672997;
  public static final double L6 = 0.14616576421644387;

  // The same for |s| up to 1/3.
  public static final double U0 = 0.6666666666666666;
  public static final double U1 = 0.40000000000014585;
  public static final double U2 = 0.2857142856710876;
  public static final double U3 = 0.22222222717427864;
  public static final double U4 = 0.18181789436132859;
  public static final double U5 = 0.15385570064958623;
  public static final double U6 = 0.13314144209654935;
  public static final double U7 = 0.12001072809590713;
  public static final double U8 = 0.08800738486144674;
  public static final double U9 = 0.1616404561194353;

  private Fits() {}

  /** Returns log Gamma(2 + t) / t, for |t| up to 1/2. */
  public static double[] logGammaCore() {
    return new double[] {
      0.42278433509846713,
      0.3224670334241132,
      -0.06735230105319563,
      0.02058080842778338,
      -0.007385551028935545,
      0.002890510330865901,
      -0.0011927539009983087,
      0.0005096695196526673,
      -0.00022315497746292723,
      9.945761692157133e-05,
      -4.4923727564247656e-05,
      2.050601970174762e-05,
      -9.45628851510172e-06,
      4.3828545383846665e-06,
      -1.9743106888421067e-06,
      9.242852225162277e-07,
      -5.811277768921246e-07,
      2.7475390051909663e-07
    };
  }

  /** Returns x times the error of Stirling's formula, in powers of 1 / x^2. */
  public static double[] stirling() {
    return new double[] {
      0.0833333333333333,
      -0.002777777777606244,
      0.0007936506649488252,
      -0.0005952025951802712,
      0.0008372834512071336,
      -0.0016526004455595122
    };
  }

  /** Returns x digamma(x) / (x - root), in powers of x - 3/2, for x from 1 to 2. */
  public static double[] digammaCore() {
    return new double[] {
      1.4265838140477494,
      0.31561474410964213,
      -0.06281369492029978,
      0.017935099659918786,
      -0.005921836372897031,
      0.0021055245446859176,
      -0.0007808824168024009,
      0.0002971386992203237,
      -0.00011492336176934886,
      4.4925108689132856e-05,
      -1.7694365857968033e-05,
      7.000115165772718e-06,
      -2.745020735209861e-06,
      1.092012498099367e-06,
      -5.1758163215571e-07,
      2.0651639995273118e-07
    };
  }

  /** Returns x^2 (log x - 1 / 2x - digamma(x)), in powers of 1 / x^2. */
  public static double[] digammaTail() {
    return new double[] {
      0.08333333333333287,
      -0.008333333331168558,
      0.003968252342841619,
      -0.004166217650696842,
      0.007519088230747095,
      -0.017711160415846534
    };
  }
}
