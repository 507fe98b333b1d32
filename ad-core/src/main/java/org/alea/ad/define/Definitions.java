package org.alea.ad.define;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Overloads by name, from families that are loaded in order until the name turns up, which keeps
 * start-up short. All the overloads of one name must therefore be in one family.
 */
public final class Definitions {
  private final Iterator<Consumer<Definitions>> families;
  private final Map<String, List<Overload>> loaded = new HashMap<>();
  private final Map<String, List<Overload>> loading = new HashMap<>();

  /** Takes the families, the most used first. Each calls {@link #add} for its functions. */
  public Definitions(List<Consumer<Definitions>> families) {
    this.families = families.iterator();
  }

  /** Defines an overload, in the notation of {@link Signature#of(String)}. */
  public void add(String name, String signature, Overload.Body body) {
    add(name, Signature.of(signature), body);
  }

  public synchronized void add(String name, Signature signature, Overload.Body body) {
    if (loaded.containsKey(name)) {
      throw new IllegalStateException(name + " is defined by two families");
    }
    loading.computeIfAbsent(name, _ -> new ArrayList<>()).add(new Overload(signature, body));
  }

  public synchronized List<Overload> overloads(String name) {
    while (!loaded.containsKey(name) && families.hasNext()) {
      loadNext();
    }
    return List.copyOf(loaded.getOrDefault(name, List.of()));
  }

  public synchronized Set<String> names() {
    while (families.hasNext()) {
      loadNext();
    }
    return Set.copyOf(loaded.keySet());
  }

  private void loadNext() {
    families.next().accept(this);
    loaded.putAll(loading);
    loading.clear();
  }
}
