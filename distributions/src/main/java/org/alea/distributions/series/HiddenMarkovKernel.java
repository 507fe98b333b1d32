package org.alea.distributions.series;

import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;
import org.alea.ad.run.Stack;
import org.alea.math.linalg.Rows;
import org.alea.math.probability.ForwardBackward;

/** Runs {@link ForwardBackward}. Its numbers are the states and the times. */
final class HiddenMarkovKernel implements Kernel {
  /** What the kernel writes. Only the marginal has a derivative. */
  enum Result {
    MARGINAL,
    PROBABILITIES,
    PATH
  }

  private final ForwardBackward chain = new ForwardBackward();
  private final String function;
  private final Result result;

  HiddenMarkovKernel(String function, Result result) {
    this.function = function;
    this.result = result;
  }

  @Override
  public void forward(Operands operands) {
    Operand logDensities = operands.input(0);
    Operand transitions = operands.input(1);
    Operand initial = operands.input(2);
    chain.load(
        operands.integer(0), operands.integer(1), transitions.values(), transitions.offset());
    double logMarginal =
        chain.filter(
            logDensities.values(), logDensities.offset(), initial.values(), initial.offset());
    if (!(logMarginal < Double.POSITIVE_INFINITY)) {
      throw Failure.rejection(function + ": a log density is nan or +inf");
    }
    if (result != Result.MARGINAL && logMarginal == Double.NEGATIVE_INFINITY) {
      throw Failure.rejection(function + ": no path of states can give the observations");
    }
    Operand output = operands.output(0);
    switch (result) {
      case MARGINAL -> {
        output.values()[0] = logMarginal;
        if (operands.isDifferentiated()) {
          operands.machine().stack().push(chain.smooth(), 0, partials(operands));
        }
      }
      case PROBABILITIES ->
          System.arraycopy(chain.smooth(), 0, output.values(), 0, output.length());
      case PATH -> chain.drawPath(operands.machine().random(), output.ints());
    }
  }

  private static int partials(Operands operands) {
    return operands.input(0).length() + operands.input(1).length() + operands.input(2).length();
  }

  @Override
  public void reverse(Operands operands) {
    Stack stack = operands.machine().stack();
    int at = stack.release(partials(operands));
    double adjoint = operands.output(0).adjoints()[0];
    for (int i = 0; i < operands.inputCount() && adjoint != 0; i++) {
      Operand input = operands.input(i);
      if (input.isActive()) {
        Rows.addScaled(
            adjoint, stack.values(), at, input.adjoints(), input.adjointOffset(), input.length());
      }
      at += input.length();
    }
  }

  @Override
  public boolean needsValues() {
    return false;
  }
}
