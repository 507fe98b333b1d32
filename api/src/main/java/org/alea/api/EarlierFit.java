package org.alea.api;

/** A finished fit, opened from its folder. The host implements it, and may add methods. */
public interface EarlierFit {
  /** The fit's model with its data, compiled again. Evaluating it can be cancelled. */
  Model model();

  /** Its draws after warm-up, unconstrained: by chain, then by draw. Nobody may change them. */
  double[][][] positions();

  /** Whether the fit was called reliable. */
  boolean reliable();
}
