package org.alea.host.plugins;

import java.util.ServiceLoader;

/** Finds the providers of a service beside the host. */
public final class Services {
  private Services() {}

  /** With no class path there is only a layer to ask, which opens none of its JARs. */
  public static <S> ServiceLoader<S> of(Class<S> service) {
    ModuleLayer layer = Services.class.getModule().getLayer();
    return layer != null && System.getProperty("java.class.path", "").isEmpty()
        ? ServiceLoader.load(layer, service)
        : ServiceLoader.load(service, Services.class.getClassLoader());
  }
}
