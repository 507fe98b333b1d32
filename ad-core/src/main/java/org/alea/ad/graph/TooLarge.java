package org.alea.ad.graph;

/** An analysis has outgrown its limit, and is given up. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TooLarge() {
    super(null, null, false, false);
  }
}
