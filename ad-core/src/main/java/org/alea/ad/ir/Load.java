package org.alea.ad.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One element of a buffer. */
public final class Load extends Expr {
  private final Buffer buffer;
  private final Expr position;
  private final int hash;

  Load(Buffer buffer, Expr position) {
    super(buffer.isInteger(), buffer.isConstant() && position.isStatic());
    if (!position.isInteger()) {
      throw new IllegalArgumentException("a real position in " + buffer);
    }
    this.buffer = buffer;
    this.position = position;
    this.hash = buffer.hashCode() * 961 + position.hashCode();
  }

  public Buffer buffer() {
    return buffer;
  }

  public Expr position() {
    return position;
  }

  /** Whether the position is in range wherever this is evaluated, checked or not. */
  public boolean isSafe() {
    return position.range().within(0, buffer.length() - 1);
  }

  @Override
  public Range range() {
    return buffer.range();
  }

  @Override
  public List<Expr> operands() {
    return List.of(position);
  }

  @Override
  public Expr with(List<Expr> operands) {
    return buffer.at(operands.getFirst());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Load that
            && hash == that.hash
            && buffer.equals(that.buffer)
            && position.equals(that.position));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return buffer + "[" + position + "]";
  }
}
