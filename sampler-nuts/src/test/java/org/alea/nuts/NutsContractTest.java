package org.alea.nuts;

import org.alea.api.Sampler;
import org.alea.tck.SamplerContract;

class NutsContractTest extends SamplerContract {
  @Override
  protected Sampler plugin() {
    return new Nuts();
  }
}
