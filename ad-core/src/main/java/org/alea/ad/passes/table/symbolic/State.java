package org.alea.ad.passes.table.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;

/** What the variables hold at one point of a symbolic run, and what has occurred so far. */
final class State {
  private final Function<Register, Expr> earlierValue;
  private final Function<Buffer, Content> earlierContent;
  private final Map<Expr, Expr> values;
  private final Map<Buffer, Content> contents;
  private final List<Occurrence> occurrences = new ArrayList<>();

  /** The state before a statement, given what the earlier ones left. */
  State(Function<Register, Expr> earlierValue, Function<Buffer, Content> earlierContent) {
    this.earlierValue = earlierValue;
    this.earlierContent = earlierContent;
    this.values = new HashMap<>();
    this.contents = new HashMap<>();
  }

  /** A state that starts as this one, and keeps its changes to itself. */
  State fork() {
    return new State(this::value, this::content);
  }

  /** Takes over the changes of a fork. */
  void adopt(State fork) {
    values.putAll(fork.values);
    contents.putAll(fork.contents);
    occurrences.addAll(fork.occurrences);
  }

  Expr value(Register register) {
    Expr value = values.get(register);
    return value != null ? value : earlierValue.apply(register);
  }

  Content content(Buffer buffer) {
    Content content = contents.get(buffer);
    return content != null ? content : earlierContent.apply(buffer);
  }

  void set(Register register, Expr value) {
    values.put(register, register.isInteger() ? value : value.toReal());
  }

  void set(Buffer buffer, Content content) {
    contents.put(buffer, content);
  }

  List<Occurrence> occurrences() {
    return occurrences;
  }
}
