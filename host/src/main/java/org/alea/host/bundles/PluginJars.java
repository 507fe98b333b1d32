package org.alea.host.bundles;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.api.InputException;

/**
 * The JARs that a user named, singly or by folder. Each {@link #acquire} looks at the files again.
 * When a JAR that worked is replaced by one that doesn't, such as half a copy, the earlier stays.
 */
public final class PluginJars implements AutoCloseable {
  private final Set<Path> places = new LinkedHashSet<>();
  private Map<Path, Object> stamps = Map.of();
  private Map<Path, PluginJar> working = Map.of();
  private Generation current = new Generation(List.of());
  private List<String> problems = List.of();

  /** No JARs yet, and no Felix until there is one. */
  public PluginJars() {}

  /**
   * Adds a JAR, or a folder of them.
   *
   * @throws InputException if there is no such file or folder
   */
  public synchronized void add(Path place) {
    if (!Files.exists(place)) {
      throw new InputException(place + ": no such plugin folder or JAR");
    }
    places.add(place);
  }

  /** Whether {@link #add} was given this. */
  public synchronized boolean has(Path place) {
    return places.stream().map(PluginJars::absolute).anyMatch(absolute(place)::equals);
  }

  /** Forgets what {@link #add} was given, and says whether it knew it. */
  public synchronized boolean remove(Path place) {
    return places.removeIf(known -> absolute(known).equals(absolute(place)));
  }

  /** The plugins of the files as they are now. */
  public synchronized Lease acquire() {
    Map<Path, Object> found = new LinkedHashMap<>();
    for (Path place : places) {
      stamp(place, found);
    }
    if (!found.equals(stamps)) {
      reload(found);
    }
    return new Lease(current, problems);
  }

  /** Forgets every JAR. Leases that are open keep theirs until they are closed. */
  @Override
  public synchronized void close() {
    places.clear();
    reload(Map.of());
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /** Notes, for each JAR, something that changes when its content does. */
  private static void stamp(Path place, Map<Path, Object> found) {
    try {
      BasicFileAttributes about = Files.readAttributes(place, BasicFileAttributes.class);
      if (!about.isDirectory()) {
        // A JAR that is named both alone and through its folder counts once.
        if (found.keySet().stream().map(PluginJars::absolute).noneMatch(absolute(place)::equals)) {
          found.put(place, Arrays.asList(about.size(), about.lastModifiedTime(), about.fileKey()));
        }
        return;
      }
      List<Path> jars = new ArrayList<>();
      try (DirectoryStream<Path> files = Files.newDirectoryStream(place, "[!.]*.{jar,JAR}")) {
        files.forEach(jars::add);
      }
      Collections.sort(jars);
      jars.stream().filter(Files::isRegularFile).forEach(jar -> stamp(jar, found));
    } catch (NoSuchFileException e) {
      // Deleting a JAR is how it is uninstalled.
    } catch (IOException e) {
      found.put(place, e.toString());
    }
  }

  private void reload(Map<Path, Object> found) {
    Map<Path, List<String>> faults = new LinkedHashMap<>();
    Map<Path, PluginJar> jars = read(found.keySet(), faults);
    Generation next = new Generation(jars.values());
    faults.putAll(next.faults());
    Set<Path> reverted = revert(found.keySet(), faults.keySet(), jars);
    if (!reverted.isEmpty()) {
      next.release();
      next = new Generation(jars.values());
      faults.keySet().removeIf(file -> jars.containsKey(file) && !reverted.contains(file));
      next.faults().forEach(faults::putIfAbsent);
      reverted.removeAll(next.faults().keySet());
    }
    Map<Path, PluginJar> nowWorking = new HashMap<>(jars);
    nowWorking.keySet().removeAll(next.faults().keySet());
    Generation previous = current;
    current = next;
    stamps = found;
    working = nowWorking;
    problems = describe(faults, reverted);
    previous.release();
  }

  private static Map<Path, PluginJar> read(Set<Path> files, Map<Path, List<String>> faults) {
    Map<Path, PluginJar> jars = new LinkedHashMap<>();
    for (Path file : files) {
      try {
        jars.put(file, PluginJar.read(file));
      } catch (IOException e) {
        faults.put(file, List.of(BundleErrors.of(e)));
      }
    }
    return jars;
  }

  /** Puts back the copy that worked of each faulty file that has another, and keeps the order. */
  private Set<Path> revert(Set<Path> files, Set<Path> faulty, Map<Path, PluginJar> jars) {
    Set<Path> reverted = new LinkedHashSet<>();
    for (Path file : files) {
      PluginJar jar = jars.remove(file);
      PluginJar earlier = working.get(file);
      if (earlier != null && faulty.contains(file) && (jar == null || !jar.sameAs(earlier))) {
        jar = earlier;
        reverted.add(file);
      }
      if (jar != null) {
        jars.put(file, jar);
      }
    }
    return reverted;
  }

  private static List<String> describe(Map<Path, List<String>> faults, Set<Path> reverted) {
    List<String> lines = new ArrayList<>();
    faults.forEach(
        (file, causes) -> {
          String outcome = reverted.contains(file) ? "; the version before it stays in use" : "";
          causes.forEach(cause -> lines.add(file + ": " + cause + outcome));
        });
    return List.copyOf(lines);
  }
}
