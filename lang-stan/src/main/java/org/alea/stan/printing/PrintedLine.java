package org.alea.stan.printing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Messages;
import org.alea.ad.run.Operand;
import org.alea.ad.run.Operands;

/** Writes values as Stan prints them, from a kernel's inputs and, as its numbers, their sizes. */
final class PrintedLine {
  private static final MathContext DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

  private final StringBuilder text = new StringBuilder();
  private final Operands operands;

  /** Where a value's first tensor is among the inputs, and its first size among the numbers. */
  private record Cursor(int input, int size) {
    Cursor after(Type type, int outerRank) {
      if (type instanceof Type.Dense dense) {
        return new Cursor(input + 1, size + outerRank + dense.rank());
      }
      Cursor next = this;
      for (Type slot : ((Type.Tuple) type).slots()) {
        next = next.after(slot, outerRank + type.arrayRank());
      }
      return next;
    }
  }

  private PrintedLine(Operands operands) {
    this.operands = operands;
  }

  /** The values of the given types, between the texts. */
  static String of(List<String> texts, List<Type> types, Operands operands) {
    PrintedLine line = new PrintedLine(operands);
    Cursor cursor = new Cursor(0, 0);
    for (int i = 0; i < types.size(); i++) {
      line.text.append(texts.get(i));
      line.write(types.get(i), cursor, 0, 0);
      cursor = cursor.after(types.get(i), 0);
    }
    return line.text.append(texts.getLast()).toString();
  }

  /** Writes the part that {@code depth} indices select, whose row-major position is given. */
  private void write(Type type, Cursor cursor, int depth, int position) {
    int rank = type instanceof Type.Dense dense ? dense.rank() : type.arrayRank();
    if (rank > 0) {
      Type element = (type instanceof Type.Dense ? Type.REAL : type).withArrayRank(rank - 1);
      int size = operands.integer(cursor.size + depth);
      text.append('[');
      for (int i = 0; i < size; i++) {
        text.append(i == 0 ? "" : ",");
        write(element, cursor, depth + 1, position * size + i);
      }
      text.append(']');
    } else if (type instanceof Type.Tuple tuple) {
      Cursor slot = cursor;
      for (int i = 0; i < tuple.slots().size(); i++) {
        text.append(i == 0 ? '(' : ',');
        write(tuple.slots().get(i), slot, depth, position);
        slot = slot.after(tuple.slots().get(i), depth);
      }
      text.append(')');
    } else {
      Operand input = operands.input(cursor.input);
      double number = input.get(position);
      text.append(input.isInteger() ? Messages.number(number) : real(number));
    }
  }

  /** Six significant digits, as C's {@code %g} gives them. */
  private static String real(double number) {
    if (!Double.isFinite(number)) {
      return Messages.number(number);
    }
    BigDecimal rounded = new BigDecimal(number).round(DIGITS).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent >= -4 && exponent < DIGITS.getPrecision()) {
      return rounded.toPlainString();
    }
    String mantissa = rounded.scaleByPowerOfTen(-exponent).toPlainString();
    return String.format(Locale.ROOT, "%se%+03d", mantissa, exponent);
  }
}
