package org.alea.stan.values;

import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** What the {@code return} statements of one inlined call give. */
public final class FunctionResult {
  private final Code code;
  private final Type type;
  private @Nullable Value certain;
  private @Nullable Join join;
  private int depth;

  public FunctionResult(Code code, Type type) {
    this.code = code;
    this.type = type;
  }

  /** Writes the function's body, and returns its value. */
  public Value of(Runnable body) {
    List<Stmt> statements = code.capture(body);
    Value value = certain;
    if (value == null) {
      join().declare();
      value = join().value();
    }
    statements.forEach(code::emit);
    return value;
  }

  /** Writes statements that may or may not run. */
  public void uncertainly(Runnable statements) {
    depth++;
    statements.run();
    depth--;
  }

  /** Whether the function has returned for certain, so that nothing more of it can run. */
  public boolean isFinal() {
    return certain != null;
  }

  public void give(Value value) {
    if (depth == 0 && join == null) {
      certain = value.promote(type);
    } else {
      join().set(value);
    }
  }

  private Join join() {
    if (join == null) {
      join = new Join(code, type);
    }
    return join;
  }
}
