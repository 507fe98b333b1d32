package org.alea.ad.factors;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Register;

/** What a value may depend on. Mutable, and it only grows. */
public final class Sources {
  /** By their places in the program's list. */
  public final BitSet parameters = new BitSet();

  /** The data that enters it as numbers. */
  public final Set<Buffer> values = new LinkedHashSet<>();

  /** The data that picks an element or a branch on the way. */
  public final Set<Buffer> choices = new LinkedHashSet<>();

  /** The outermost factors whose values it reads, by their registers. */
  public final Set<Register> factors = new LinkedHashSet<>();

  /** Whether it is a sum over several elements, or depends on one. */
  boolean summed;

  /** Whether some element of it is plain data. */
  boolean holdsData;

  /** Adds another's sources, and tells whether any was new. */
  boolean add(Sources other) {
    int before = size();
    parameters.or(other.parameters);
    values.addAll(other.values);
    choices.addAll(other.choices);
    factors.addAll(other.factors);
    summed |= other.summed;
    holdsData |= other.holdsData;
    return size() > before;
  }

  /** Adds the sources of an index or a condition. */
  void addChoice(Sources other) {
    parameters.or(other.parameters);
    choices.addAll(other.values);
    choices.addAll(other.choices);
  }

  private int size() {
    int flags = (summed ? 1 : 0) + (holdsData ? 1 : 0);
    return parameters.cardinality() + values.size() + choices.size() + factors.size() + flags;
  }

  public boolean varies() {
    return !parameters.isEmpty();
  }

  /** Whether some of its elements are data, and others are not. */
  public boolean isFilledIn() {
    return holdsData && varies();
  }

  public boolean readsData() {
    return !values.isEmpty() || !choices.isEmpty();
  }
}
