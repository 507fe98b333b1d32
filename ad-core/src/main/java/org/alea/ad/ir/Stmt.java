package org.alea.ad.ir;

import java.util.List;

/** A statement. Control is structured: a language turns its jumps into flags. */
public sealed interface Stmt {
  /** {@code register = value}. */
  record Assign(Register register, Expr value) implements Stmt {}

  /** {@code buffer[position] = value}. */
  record Store(Buffer buffer, Expr position, Expr value) implements Stmt {}

  /** Begins a buffer's life at a length. Each element must be stored before it is loaded. */
  record Allocate(Buffer buffer, Expr length) implements Stmt {}

  /** Counts from {@code from} up to, and not including, {@code until}, both evaluated once. */
  record For(Index index, Expr from, Expr until, List<Stmt> body) implements Stmt {}

  /** Runs the body for as long as the register, which the body sets, is not 0. */
  record While(Register condition, List<Stmt> body) implements Stmt {}

  /** Runs one of two branches. */
  record If(Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {}

  /** Fails unless the condition holds, with a message about the values. */
  record Check(Expr condition, Severity severity, Message message, List<Expr> values, Site site)
      implements Stmt {
    public Check(Expr condition, Severity severity, String text, List<Expr> values, Site site) {
      this(condition, severity, new Template(text), values, site);
    }
  }

  /** Says why a check failed, given its values. */
  @FunctionalInterface
  interface Message {
    String fill(double[] values);
  }

  /** A message in which each {@code {}} shows one of the values. */
  record Template(String text) implements Message {
    @Override
    public String fill(double[] values) {
      return Messages.fill(text, values);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** Adds a term to the target, which is a register. */
  record Accumulate(Register target, Expr term, Role role, Site site) implements Stmt {}

  /**
   * Runs a kernel.
   *
   * @param kernel makes one instance for each thread and call site
   * @param numbers sizes and other scalars, which get no derivative
   * @param outputs whole buffers, which the call allocates and no other statement writes
   * @param outputLengths their lengths, or -1 where the kernel finds out
   */
  record Call(
      String name,
      Callee kernel,
      List<Expr> numbers,
      List<Slice> inputs,
      List<Buffer> outputs,
      List<Expr> outputLengths,
      Effect effect,
      Site site)
      implements Stmt {}

  /**
   * The code of one density or CDF of the model, which ends by assigning its value. It is expanded
   * into that code before any pass that is not about the model.
   */
  record Factor(Meaning meaning, Register value, List<Stmt> body) implements Stmt {}

  /**
   * What a {@link Factor} stands for. The IR only carries it; the defining package describes it.
   */
  interface Meaning {
    /** The distribution's name. */
    String family();

    Site site();
  }

  /** What a {@link Call} runs. The IR only carries it; the run-time package defines it. */
  interface Callee {}

  /** In a forward pass only: pushes registers that the reverse pass will need. */
  record Save(List<Register> registers) implements Stmt {}

  /** In a reverse pass only: pops what one {@link Save} pushed. */
  record Restore(List<Register> registers) implements Stmt {}

  /** In a reverse pass only: runs the adjoint of a call. */
  record Pullback(Call call) implements Stmt {}

  /** What a call does besides writing its outputs. */
  enum Effect {
    /** Nothing, so it is dropped if they are not read. */
    NONE,
    /** It may reject the point, so it may be moved but never dropped. */
    REJECTS,
    /** It prints or draws random numbers, and stays where it is. */
    ACTS
  }

  /** What a failed check means. */
  enum Severity {
    /** The program is wrong, as with an index out of range. */
    ERROR,
    /** The point is outside the support. */
    REJECT,
    /**
     * As {@link #REJECT}, for a value that is infinite or NaN, and so would spoil its term anyway.
     * A term table leaves such a check to the search for the reason.
     */
    REJECT_NON_FINITE
  }

  /** What a term of the target is. */
  enum Role {
    /** The log Jacobian of a transform, which an optimizer may leave out. */
    JACOBIAN,
    /** Part of the parameters' density, which no minibatch scales. */
    PRIOR,
    /** Part of the observations' density. */
    LIKELIHOOD,
    /** Not classified, or not to be told from the program. */
    UNKNOWN
  }
}
