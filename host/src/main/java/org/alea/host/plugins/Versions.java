package org.alea.host.plugins;

import java.lang.module.ModuleDescriptor;

/** Versions as the build recorded them. */
public final class Versions {
  private Versions() {}

  /** The version of Alea. */
  public static String product() {
    return of(Versions.class);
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
