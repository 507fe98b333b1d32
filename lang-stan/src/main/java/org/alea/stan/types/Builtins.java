package org.alea.stan.types;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;
import org.alea.ad.define.SolverLibrary;
import org.alea.ad.define.Type;
import org.alea.stan.ast.UnsizedType;
import org.jspecify.annotations.Nullable;

/**
 * The functions that a program may call without defining them. The checker and the lowering ask the
 * same question here, so a call is accepted only if it can run. It is safe for threads.
 */
public final class Builtins {
  private final List<FunctionLibrary> libraries;
  private final Map<String, List<Overload>> overloads = new ConcurrentHashMap<>();
  private final Map<String, Optional<Overload.Choice>> choices = new ConcurrentHashMap<>();

  /** A signature that takes a call's arguments, after {@code promotions} from int to real. */
  record Match(UnsizedType result, int promotions) {}

  /** A name belongs to the first of the libraries that defines it. */
  public Builtins(List<? extends FunctionLibrary> libraries) {
    this.libraries = List.copyOf(libraries);
  }

  /** The overload that runs for these arguments, or null if none takes them. */
  public Overload.@Nullable Choice choose(String name, List<Type> arguments) {
    return choices
        .computeIfAbsent(
            name + arguments, _ -> Optional.ofNullable(Overload.choose(overloads(name), arguments)))
        .orElse(null);
  }

  /** The integrator or root finder of this name, or null if no library has one. */
  public SolverLibrary.@Nullable Solver solver(String name) {
    for (FunctionLibrary library : libraries) {
      if (library instanceof SolverLibrary solvers && solvers.solver(name) != null) {
        return solvers.solver(name);
      }
    }
    return null;
  }

  /** Whether any function has this name. */
  public boolean has(String name) {
    return !overloads(name).isEmpty();
  }

  @Nullable Match resolve(String name, List<UnsizedType> arguments) {
    List<Type> types = arguments.stream().map(Types::toIr).toList();
    Overload.Choice choice = choose(name, types);
    if (choice == null) {
      return null;
    }
    int promotions = 0;
    for (int i = 0; i < types.size(); i++) {
      promotions += types.get(i).promotionsTo(choice.match().parameters().get(i));
    }
    return new Match(Types.fromIr(choice.match().result()), promotions);
  }

  /** The signatures of a function, each written for an error message. */
  List<String> signatures(String name) {
    List<String> signatures = new ArrayList<>();
    for (Overload overload : overloads(name)) {
      // A written signature is "result(parameters)", where the result may be a tuple.
      signatures.add(
          overload
              .signature()
              .toString()
              .replaceFirst("^(tuple\\([^()]*\\)|[^()]*)\\((.*)\\)$", name + "($2)"));
    }
    return signatures;
  }

  /** Every name. It is slow, and asked only to explain a fault. */
  Set<String> names() {
    Set<String> names = new HashSet<>();
    libraries.forEach(library -> names.addAll(library.names()));
    return names;
  }

  private List<Overload> overloads(String name) {
    return overloads.computeIfAbsent(name, this::find);
  }

  private List<Overload> find(String name) {
    for (FunctionLibrary library : libraries) {
      List<Overload> found = library.overloads(name);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }
}
