package org.alea.ad.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A unit that is compiled and differentiated on its own. It reads its inputs, which it never
 * writes, and constant buffers; it allocates and writes its outputs.
 */
public final class Procedure {
  private final String name;
  private final List<Buffer> inputs;
  private final List<Buffer> outputs;
  private @Nullable List<Stmt> body;

  /** A procedure whose body is given later, so that the body can call it. */
  public Procedure(String name, List<Buffer> inputs, List<Buffer> outputs) {
    this.name = name;
    this.inputs = List.copyOf(inputs);
    this.outputs = List.copyOf(outputs);
  }

  /** Gives the body, once. */
  public Procedure define(List<Stmt> statements) {
    if (body != null) {
      throw new IllegalStateException(name + " already has a body");
    }
    body = List.copyOf(statements);
    return this;
  }

  /** A procedure with the same inputs and outputs and another body. */
  public Procedure withBody(List<Stmt> statements) {
    return new Procedure(name, inputs, outputs).define(statements);
  }

  public String name() {
    return name;
  }

  public List<Buffer> inputs() {
    return inputs;
  }

  public List<Buffer> outputs() {
    return outputs;
  }

  public List<Stmt> body() {
    return Objects.requireNonNull(body, name);
  }
}
