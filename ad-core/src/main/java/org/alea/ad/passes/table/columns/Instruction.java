package org.alea.ad.passes.table.columns;

import org.alea.math.simd.FusedLoop;
import org.jspecify.annotations.Nullable;

/** An operation on a block of rows. */
enum Instruction {
  ADD("cc"),
  ADD_UNIFORM("cu"),
  SUBTRACT("cc"),
  SUBTRACT_FROM_UNIFORM("uc"),
  MULTIPLY("cc"),
  MULTIPLY_BY_UNIFORM("cu"),
  DIVIDE("cc"),
  DIVIDE_BY_UNIFORM("cu"),
  DIVIDE_UNIFORM("uc"),
  MULTIPLY_ADD("ccc"),
  MULTIPLY_ADD_UNIFORM("ccu"),
  MULTIPLY_BY_UNIFORM_ADD("cuc"),
  MULTIPLY_BY_UNIFORM_ADD_UNIFORM("cuu"),
  SCALE("cc"),
  MIN("cc"),
  MAX("cc"),
  LESS("cc"),
  LESS_OR_EQUAL("cc"),
  EQUAL("cc"),
  SELECT("ccc"),
  ABS("c"),
  SQRT("c"),
  EXP("c"),
  LOG("c"),
  LOG1P("c"),
  /** It has a second result, the derivative. */
  LOG1P_EXP("c"),
  INV_LOGIT("c"),
  LOG_GAMMA("c"),
  DIGAMMA("c"),
  /** Any other operation, row by row. */
  EACH(""),
  /** The same, only in the rows where its shortcut, a further operand, is NaN. */
  PATCH(""),
  GATHER(""),
  /** This and the next two have no column as their result. */
  SCATTER("c"),
  SUM("c"),
  DOT("cc");

  private final String operands;

  Instruction(String operands) {
    this.operands = operands;
  }

  boolean writesColumn() {
    return this != SCATTER && this != SUM && this != DOT;
  }

  /** What it is in a fused loop; null unless it is plain arithmetic. */
  FusedLoop.@Nullable Operation fused() {
    return switch (this) {
      case ADD, ADD_UNIFORM -> FusedLoop.Operation.ADD;
      case SUBTRACT, SUBTRACT_FROM_UNIFORM -> FusedLoop.Operation.SUBTRACT;
      case MULTIPLY, MULTIPLY_BY_UNIFORM -> FusedLoop.Operation.MULTIPLY;
      case DIVIDE, DIVIDE_BY_UNIFORM, DIVIDE_UNIFORM -> FusedLoop.Operation.DIVIDE;
      case MULTIPLY_ADD,
          MULTIPLY_ADD_UNIFORM,
          MULTIPLY_BY_UNIFORM_ADD,
          MULTIPLY_BY_UNIFORM_ADD_UNIFORM ->
          FusedLoop.Operation.MULTIPLY_ADD;
      case SCALE, MIN, MAX, LESS, LESS_OR_EQUAL, EQUAL, SELECT, ABS, SQRT ->
          FusedLoop.Operation.valueOf(name());
      default -> null;
    };
  }

  /** Whether the operand is one number for all rows, and not a column. */
  boolean takesUniform(int operand) {
    return operand < operands.length() && operands.charAt(operand) == 'u';
  }
}
