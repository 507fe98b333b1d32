package org.alea.host.plugins;

import java.lang.module.ModuleDescriptor;

/** Versions as the build recorded them. */
public final class Versions {
  private Versions() {}

  /** The version of Alea. It stands here as in the POM, since a repackaged JAR may record none. */
  public static String product() {
    return "0.2.0";
  }

  /** The version of the module or JAR that holds a class. */
  static String of(Class<?> type) {
    ModuleDescriptor descriptor = type.getModule().getDescriptor();
    if (descriptor != null && descriptor.rawVersion().isPresent()) {
      return descriptor.rawVersion().get();
    }
    String version = type.getPackage().getImplementationVersion();
    return version == null ? "unversioned" : version;
  }
}
