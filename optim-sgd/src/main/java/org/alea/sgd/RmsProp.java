package org.alea.sgd;

import org.alea.api.Options;

/** RMSProp (Tieleman and Hinton, 2012), with Adam's correction of the first steps. */
public final class RmsProp extends GradientMethod {
  /** Creates the plugin. */
  public RmsProp() {
    super("rmsprop", "Steps divided by the root mean square of recent gradients", 0.1);
  }

  @Override
  Rule rule(int dimension, Options options) {
    return Adam.withMomentum(dimension, 0);
  }
}
