package org.alea.host.bundles;

import java.io.IOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.alea.api.DataReader;
import org.alea.api.Plugin;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.work.Sha256;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/**
 * The plugins of one set of JARs, in a Felix of their own. No bundle can be wired to a JAR's other
 * version, as that is in another Felix. It ends when its last user releases it.
 */
final class Generation {
  private final @Nullable Container container;
  private final List<InstalledPlugin> plugins = new ArrayList<>();
  private final Map<Path, List<String>> faults = new LinkedHashMap<>();
  private final Map<Bundle, String> contents = new HashMap<>();
  private final AtomicInteger users = new AtomicInteger(1);

  /** Loads what it can; the caller is the first user. */
  Generation(Collection<PluginJar> jars) {
    container = jars.isEmpty() ? null : new Container();
    if (container != null) {
      load(container, jars);
    }
  }

  List<InstalledPlugin> plugins() {
    return plugins;
  }

  /** Why each JAR that did not load in full did not. */
  Map<Path, List<String>> faults() {
    return faults;
  }

  void retain() {
    users.incrementAndGet();
  }

  void release() {
    if (users.decrementAndGet() == 0 && container != null) {
      container.close();
    }
  }

  private void load(Container felix, Collection<PluginJar> jars) {
    // All are installed before any is resolved, since one may be another's library.
    Map<Path, Bundle> bundles = new LinkedHashMap<>();
    for (PluginJar jar : jars) {
      try {
        Bundle bundle = felix.install(jar);
        bundles.put(jar.file(), bundle);
        contents.put(bundle, jar.content());
      } catch (BundleException | IllegalArgumentException e) {
        fault(jar.file(), BundleErrors.notInstalled(e));
      }
    }
    bundles.forEach((file, bundle) -> start(felix, file, bundle));
  }

  private void start(Container felix, Path file, Bundle bundle) {
    if (bundle.getSymbolicName() == null) {
      fault(file, "it is not an OSGi bundle: its manifest has no Bundle-SymbolicName");
      return;
    }
    if (bundle.getHeaders().get(Constants.FRAGMENT_HOST) != null) {
      return;
    }
    try {
      bundle.start();
      Set<String> providers = Providers.of(bundle);
      if (providers.isEmpty() && bundle.getHeaders().get(Constants.EXPORT_PACKAGE) == null) {
        fault(file, "it exports no package, and names no plugin: " + Providers.HOW);
      }
      providers.forEach(provider -> make(file, bundle, provider));
    } catch (BundleException e) {
      fault(file, BundleErrors.notStarted(bundle, felix.framework(), e));
    } catch (IOException | InvalidModuleDescriptorException e) {
      fault(file, BundleErrors.of(e));
    }
  }

  private void make(Path file, Bundle bundle, String provider) {
    try {
      Class<?> type = bundle.loadClass(provider);
      if (!Plugin.class.isAssignableFrom(type)) {
        fault(file, provider + " does not implement this Alea's " + Plugin.class.getName());
        return;
      }
      Plugin plugin = (Plugin) type.getConstructor().newInstance();
      // Lists and help ask every plugin for these, so one that throws here must go now.
      Objects.requireNonNull(plugin.name(), "its name is null");
      Objects.requireNonNull(plugin.kind(), "its kind is null");
      Objects.requireNonNull(plugin.description(), "its description is null");
      plugin.options().forEach(option -> Objects.requireNonNull(option, "an option is null"));
      if (plugin instanceof DataReader reader) {
        Objects.requireNonNull(reader.extensions(), "its extensions are null");
      }
      plugins.add(
          new InstalledPlugin(
              plugin, bundle.getVersion().toString(), file.toString(), content(bundle)));
    } catch (NoSuchMethodException | IllegalAccessException e) {
      fault(file, provider + " must be public, with a public constructor without parameters");
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      fault(file, provider + " was left out: " + BundleErrors.of(e));
    }
  }

  /** A hash of a started bundle, and of all the bundles that it is wired to. */
  private String content(Bundle bundle) {
    List<Bundle> reached = new ArrayList<>(List.of(bundle));
    for (int i = 0; i < reached.size(); i++) {
      for (BundleWire wire : reached.get(i).adapt(BundleWiring.class).getRequiredWires(null)) {
        Bundle library = wire.getProvider().getBundle();
        if (contents.containsKey(library) && !reached.contains(library)) {
          reached.add(library);
        }
      }
    }
    return Sha256.of(reached.stream().map(contents::get).sorted().toList().toString());
  }

  private void fault(Path file, String cause) {
    faults.computeIfAbsent(file, _ -> new ArrayList<>()).add(cause);
  }
}
