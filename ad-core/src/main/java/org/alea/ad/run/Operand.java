package org.alea.ad.run;

import java.util.Arrays;

/** A kernel's view of one input or output: {@link #length()} elements, in row-major order. */
public final class Operand {
  private final Memory memory;
  private final boolean constant;
  private double[] values;
  private int[] ints;
  private int[] restoredInts = {};
  private int offset;
  private int adjointOffset;
  private int length;

  Operand(Memory memory, boolean constant) {
    this.memory = memory;
    this.constant = constant;
    this.values = memory.values();
    this.ints = memory.ints();
  }

  /** The reals, from {@link #offset()} on. */
  public double[] values() {
    return values;
  }

  /** The integers, from {@link #offset()} on. */
  public int[] ints() {
    return ints;
  }

  /** Where the elements start. It is 0 for an output in the forward pass. */
  public int offset() {
    return offset;
  }

  public int length() {
    return length;
  }

  /** The length of the whole memory that this is a part of. */
  public int memoryLength() {
    return memory.length();
  }

  public boolean isInteger() {
    return memory.isInteger();
  }

  /** Whether these are data, which are the same at the same offset on every call. */
  public boolean isConstant() {
    return constant;
  }

  /** Whether this has adjoints. In a differentiated call, every real output has. */
  public boolean isActive() {
    return memory.isActive();
  }

  /** The adjoints, from {@link #adjointOffset()} on. */
  public double[] adjoints() {
    return memory.adjoints();
  }

  /** Where the adjoints start. It is 0 for an output. */
  public int adjointOffset() {
    return adjointOffset;
  }

  /** One element, of either kind. */
  public double get(int position) {
    return isInteger() ? ints[offset + position] : values[offset + position];
  }

  public void addAdjoint(int position, double adjoint) {
    if (memory.isActive()) {
      memory.adjoints()[adjointOffset + position] += adjoint;
    }
  }

  /** Sets the length of an output, for a kernel that finds it out. */
  public void allocate(int newLength) {
    memory.allocate(newLength);
    bind(0, newLength);
  }

  /** Points at a part of the memory. */
  public void bind(int start, int count) {
    values = memory.values();
    ints = memory.ints();
    offset = start;
    adjointOffset = start;
    length = count;
  }

  void save(Stack stack, boolean withValues) {
    if (withValues && !constant && isInteger()) {
      for (int i = 0; i < length; i++) {
        stack.push(ints[offset + i]);
      }
    } else if (withValues && !constant) {
      stack.push(values, offset, length);
    }
    stack.push(adjointOffset);
    stack.push(length);
  }

  void restore(Stack stack, boolean withValues) {
    int count = (int) stack.pop();
    bind((int) stack.pop(), count);
    if (!withValues || constant) {
      return;
    }
    offset = stack.release(length);
    values = stack.values();
    if (isInteger()) {
      restoredInts = restoredInts.length < length ? new int[length] : restoredInts;
      for (int i = 0; i < length; i++) {
        restoredInts[i] = (int) values[offset + i];
      }
      ints = restoredInts;
      offset = 0;
    }
  }

  void clearAdjoints() {
    if (memory.isActive()) {
      Arrays.fill(memory.adjoints(), 0, length, 0);
    }
  }
}
