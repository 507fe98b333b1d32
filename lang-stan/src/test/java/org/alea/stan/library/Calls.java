package org.alea.stan.library;

import java.util.List;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Model;
import org.alea.distributions.ReferenceTables;
import org.alea.stan.Stan;

/** Calls of calls.txt in one program, whose first parameter chooses among them. */
final class Calls {
  /** The point at which the table was recorded. */
  static final double[] POINT = {0.7, 1.9, 2.3, 0.4, 0.35, 0, 0};

  /** Which inputs are data, for which the compiler writes other code. */
  enum Known {
    NONE,
    FIRST,
    SECOND
  }

  private Calls() {}

  static Model load(List<String> calls, int size, Known known, String engine) {
    String first = String.join("\n", ReferenceTables.lines("first.stan"));
    String second = String.join("\n", ReferenceTables.lines("second.stan"));
    String data = known == Known.FIRST ? first : known == Known.SECOND ? second : "";
    StringBuilder ordinary = new StringBuilder();
    StringBuilder unnormalized = new StringBuilder();
    for (int k = 0; k < calls.size(); k++) {
      String call = calls.get(k);
      if (call.contains("_lup")) {
        unnormalized.append("if (which == %d) target += %s;\n".formatted(k, call));
      } else {
        ordinary.append("if (which == %d) value = digest(%s);\n".formatted(k, call));
      }
    }
    String inputs = (first + "\n" + second).replace(data, "");
    String program =
        String.join("\n", ReferenceTables.lines("program.stan"))
            .replace("// DATA", data.replaceAll("\\bx\\[", "at["))
            .replace("// INPUTS", inputs)
            .replace("// CALLS", ordinary)
            .replace("// UNNORMALIZED", unnormalized.isEmpty() ? "" : inputs + unnormalized);
    Map<String, DataValue> values =
        Map.of(
            "N",
            DataValue.of(size),
            "n",
            DataValue.of(3),
            "m",
            DataValue.of(7),
            "at",
            DataValue.of(POINT));
    return Stan.load(program, Data.of("calls", values), Stan.settings().withGradient(engine));
  }

  static double[] position(int call) {
    double[] position = new double[1 + POINT.length];
    position[0] = call;
    System.arraycopy(POINT, 0, position, 1, POINT.length);
    return position;
  }
}
