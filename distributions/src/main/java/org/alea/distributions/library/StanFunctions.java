package org.alea.distributions.library;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.alea.ad.define.Overload;
import org.alea.ad.define.Signature;
import org.alea.ad.define.Type;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.definition.VectorizedCall;
import org.jspecify.annotations.Nullable;

/** The names and signatures that Stan gives the functions of a distribution. */
final class StanFunctions {
  private StanFunctions() {}

  /** The name of the distribution that a function would belong to: all before its suffix. */
  static String stem(String function) {
    return function.substring(0, Math.max(function.lastIndexOf('_'), 0));
  }

  static List<String> names(Univariate distribution) {
    List<String> names = new ArrayList<>();
    for (Form form : Form.values()) {
      if (distribution.offers(form)) {
        names.add(form.nameFor(distribution));
      }
    }
    return names;
  }

  static List<Overload> overloads(Univariate distribution, String function) {
    for (Form form : Form.values()) {
      if (distribution.offers(form) && form.nameFor(distribution).equals(function)) {
        Overload.Body body = call -> new VectorizedCall(distribution, form, call).write();
        return List.of(new Overload(signature(distribution, form), body));
      }
    }
    return List.of();
  }

  private static Signature signature(Univariate distribution, Form form) {
    String plural = distribution.isVectorized() ? "s" : "";
    String result = form == Form.GENERATOR && distribution.isDiscrete() ? "int" : "real";
    StringJoiner text = new StringJoiner(", ", result + "(", ")");
    for (Parameter argument : VectorizedCall.arguments(distribution, form)) {
      text.add((argument.domain().isInteger() ? "int" : "real") + plural);
    }
    Signature scalar = Signature.of(text.toString());
    return form == Form.GENERATOR || form == Form.QUANTILE ? new Elementwise(scalar, form) : scalar;
  }

  /** Gives one result for each element, if any argument is a container. */
  private record Elementwise(Signature scalar, Form form) implements Signature {
    @Override
    public @Nullable Match match(List<Type> arguments) {
      Match match = scalar.match(arguments);
      if (match == null || arguments.stream().allMatch(type -> ((Type.Dense) type).rank() == 0)) {
        return match;
      }
      Type result = form == Form.QUANTILE ? Type.VECTOR : match.result().withArrayRank(1);
      return new Match(result, match.parameters());
    }

    @Override
    public String toString() {
      return scalar.toString();
    }
  }
}
