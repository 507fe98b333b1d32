package org.alea.dsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What a lambda wrote: the body of a loop, or a branch.
 *
 * @param captured the nodes that it reads and that were made before it, which are computed once,
 *     outside it, just as Java would have
 */
record Body(List<Node> variables, List<Node> results, List<Node> captured) {
  private static final ScopedValue<Integer> DEPTH = ScopedValue.newInstance();

  /** How many lambdas are being traced around the caller. */
  static int depth() {
    return DEPTH.orElse(0);
  }

  /** Runs the lambda once, with a fresh variable for each of the given traits. */
  static Body trace(Function<List<Node>, List<Node>> lambda, int... traits) {
    long start = Node.nextSerial();
    List<Node> variables = Arrays.stream(traits).mapToObj(Node::variable).toList();
    List<Node> results =
        List.copyOf(ScopedValue.where(DEPTH, depth() + 1).call(() -> lambda.apply(variables)));
    List<Node> captured = new ArrayList<>();
    Set<Node> seen = new HashSet<>();
    Deque<Node> pending = new ArrayDeque<>(results);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (!seen.add(node)) {
        continue;
      }
      if (node.serial < start) {
        captured.add(node);
      } else {
        pending.addAll(node.operands);
      }
    }
    return new Body(variables, results, captured);
  }

  /** The body of a loop that gives one value for each index. */
  static Body indexed(Function<Int, ? extends Value> lambda) {
    return trace(variables -> List.of(lambda.apply(new Int(variables.getFirst())).node), 0);
  }
}
