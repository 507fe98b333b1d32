package org.alea.dsl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Site;
import org.alea.ad.run.Failure;
import org.alea.api.InputException;

/** One operation of a user's expression, with the line that wrote it. It compares by identity. */
final class Node {
  /** It depends on a parameter. */
  static final int VARIES = 1;

  /** It depends on a random draw. */
  static final int RANDOM = 2;

  private static final AtomicLong SERIALS = new AtomicLong();
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** Writes the code of a node, given the values of its operands. */
  @FunctionalInterface
  interface Rule {
    Tensor lower(Lowering lowering, List<Tensor> operands);
  }

  final long serial = nextSerial();
  final Site site = caller();
  final List<Node> operands;
  final Rule rule;
  final int traits;
  final int depth;

  /** The bodies that the rule runs, whose captured nodes are among the operands. */
  final List<Body> bodies;

  Node(List<Node> own, List<Body> bodies, int ownTraits, Rule rule) {
    List<Node> all = new ArrayList<>(own);
    int inherited = ownTraits;
    for (Body body : bodies) {
      all.addAll(body.captured());
      for (Node result : body.results()) {
        inherited |= result.traits;
      }
    }
    int deepest = 0;
    for (Node operand : all) {
      inherited |= operand.traits;
      deepest = Math.max(deepest, operand.depth);
    }
    this.operands = List.copyOf(all);
    this.bodies = bodies;
    this.rule = rule;
    this.traits = inherited;
    this.depth = deepest + 1;
  }

  static Node of(Rule rule, Value... operands) {
    return new Node(nodes(operands), List.of(), 0, rule);
  }

  static Node constant(Tensor value) {
    return of((_, _) -> value);
  }

  /** A name for a value that its loop or function supplies. */
  static Node variable(int traits) {
    Rule unbound =
        (_, _) -> {
          throw Failure.error("a variable of this loop or function is used outside it");
        };
    return new Node(List.of(), List.of(), traits, unbound);
  }

  /** A call of a library function, whose result must serve as the wanted type. */
  static Node call(Type.Dense wanted, String function, Value... arguments) {
    int traits = function.endsWith("_rng") ? RANDOM : 0;

    return new Node(
        nodes(arguments),
        List.of(),
        traits,
        (lowering, operands) -> lowering.call(wanted, function, operands));
  }

  static List<Node> nodes(Value... values) {
    return Arrays.stream(values).map(value -> value.node).toList();
  }

  /** A number that is larger than that of every node so far. */
  static long nextSerial() {
    return SERIALS.incrementAndGet();
  }

  boolean has(int trait) {
    return (traits & trait) != 0;
  }

  /** A mistake in the line of the user's code that is running. */
  static InputException mistake(String message) {
    return new InputException(caller().locate(message));
  }

  private static Site caller() {
    return STACK
        .walk(all -> all.filter(frame -> isUsers(frame.getDeclaringClass())).findFirst())
        .filter(frame -> frame.getFileName() != null && frame.getLineNumber() > 0)
        .map(frame -> new Site(frame.getFileName(), frame.getLineNumber()))
        .orElse(Site.NONE);
  }

  /** Whether a class is neither the JDK's nor of this package. */
  private static boolean isUsers(Class<?> type) {
    return type.getClassLoader() != null
        && !type.getPackageName().equals(Node.class.getPackageName());
  }
}
