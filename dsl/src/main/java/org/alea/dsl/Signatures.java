package org.alea.dsl;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.run.Failure;
import org.alea.api.Registry;
import org.jspecify.annotations.Nullable;

/** Finds the functions of a run's libraries by name and argument types, and writes their calls. */
final class Signatures {
  private final List<FunctionLibrary> libraries;

  Signatures(Registry registry) {
    this.libraries = FunctionLibrary.all(registry);
  }

  static boolean isDensity(String function) {
    return function.matches(".*_lu?p[dm]f");
  }

  Tensor call(Code code, Type.Dense wanted, String function, List<Tensor> arguments) {
    String name = resolve(function);
    List<Overload> overloads = overloads(name);
    if (overloads.isEmpty()) {
      throw Failure.error("there is no function named " + function);
    }
    List<Type> types = arguments.stream().<Type>map(Tensor::type).toList();
    Overload.Choice choice = Overload.choose(overloads, types);
    if (choice == null) {
      throw Failure.error(
          "%s does not take (%s); its signatures are %s"
              .formatted(
                  name,
                  types.stream().map(Type::toString).collect(Collectors.joining(", ")),
                  overloads.stream()
                      .map(overload -> overload.signature().toString())
                      .collect(Collectors.joining("; "))));
    }
    if (!(choice.match().result() instanceof Type.Dense found)
        || found.rank() != wanted.rank()
        || (wanted.isInteger() && !found.isInteger())) {
      throw Failure.error(
          "%s gives %s here, but %s was expected".formatted(name, choice.match().result(), wanted));
    }
    Tensor result = (Tensor) choice.lower(code, name, arguments).promote(wanted);
    return result.type().equals(wanted) ? result : result.reshape(wanted, result.dims());
  }

  /** Writes a call, or gives null if no overload takes the arguments. */
  org.alea.ad.define.@Nullable Value callIfDefined(
      Code code, String function, List<org.alea.ad.define.Value> arguments) {
    Overload.Choice choice =
        Overload.choose(overloads(function), arguments.stream().map(each -> each.type()).toList());
    return choice == null ? null : choice.lower(code, function, arguments);
  }

  /**
   * A density is found whether it is continuous or discrete, and may have to keep its constants.
   */
  private String resolve(String function) {
    if (!isDensity(function)) {
      return function;
    }
    String mass = function.replaceFirst("df$", "mf");
    return Stream.of(function, mass, normalized(function), normalized(mass))
        .filter(name -> !overloads(name).isEmpty())
        .findFirst()
        .orElseThrow(
            () ->
                Failure.error(
                    "there is no distribution named " + function.replaceFirst("_[a-z]+$", "")));
  }

  static String normalized(String density) {
    return density.replaceFirst("_lu(p[dm]f)$", "_l$1");
  }

  private List<Overload> overloads(String name) {
    for (FunctionLibrary library : libraries) {
      List<Overload> found = library.overloads(name);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }
}
