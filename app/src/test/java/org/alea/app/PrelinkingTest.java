package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PrelinkingTest {
  /** Has each kind of call site that is rewritten. */
  record Sample(double real, long whole, String text) implements Function<Object, Object> {
    @Override
    public Object apply(Object value) {
      return switch (value) {
        case null -> "none";
        case Integer number when number > 0 -> "positive";
        case Number _ -> "number";
        case CharSequence _ -> "text";
        default -> "other";
      };
    }
  }

  private static List<Object> behaviour(Class<?> type) throws ReflectiveOperationException {
    var maker = type.getDeclaredConstructors()[0];
    maker.setAccessible(true);
    List<Object> samples = new ArrayList<>();
    for (double real : new double[] {0.0, -0.0, Double.NaN, Double.NaN}) {
      samples.add(maker.newInstance(real, 1L << 40, null));
      samples.add(maker.newInstance(real, 1L << 40, "a"));
    }
    List<Object> seen = new ArrayList<>();
    for (Object one : samples) {
      seen.addAll(List.of(one.hashCode(), one.equals("a")));
      samples.forEach(other -> seen.add(one.equals(other)));
    }
    for (Object value : new Object[] {null, 1, -1, 2.5, "a", List.of()}) {
      seen.add(Function.class.getMethod("apply", Object.class).invoke(samples.getFirst(), value));
    }
    return seen;
  }

  @Test
  void aRewrittenClassBehavesAlikeAndLinksOnlyItsToString() throws Exception {
    byte[] bytes;
    try (InputStream in = Sample.class.getResourceAsStream("PrelinkingTest$Sample.class")) {
      bytes = Prelinking.rewritten(in.readAllBytes());
    }
    Class<?> type =
        new ClassLoader() {
          Class<?> define() {
            return defineClass(null, bytes, 0, bytes.length);
          }
        }.define();
    assertEquals(behaviour(Sample.class), behaviour(type));
    assertEquals(
        1,
        ClassFile.of().parse(bytes).methods().stream()
            .flatMap(method -> method.code().orElseThrow().elementStream())
            .filter(InvokeDynamicInstruction.class::isInstance)
            .count());
  }
}
