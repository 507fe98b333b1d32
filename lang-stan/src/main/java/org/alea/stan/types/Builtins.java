package org.alea.stan.types;

import java.util.Collection;
import java.util.List;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/** The functions that a program may call without defining them, as the checker sees them. */
public interface Builtins {

  /** A signature that takes a call's arguments, after {@code promotions} from int to real. */
  record Match(UnsizedType result, int promotions) {}

  /** Whether any function has this name. */
  boolean has(String name);

  /** The signature that would run, or null if none takes these arguments. */
  @Nullable Match resolve(String name, List<UnsizedType> arguments);

  /** The signatures of a function, each written for an error message. */
  List<String> signatures(String name);

  /** Every name. It may be slow, and is asked only to suggest a spelling. */
  Collection<String> names();
}
