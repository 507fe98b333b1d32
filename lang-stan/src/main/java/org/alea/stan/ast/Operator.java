package org.alea.stan.ast;

/** Stan's operators, each with the name of the function that it stands for. */
public enum Operator {
  OR("||", "logical_or"),
  AND("&&", "logical_and"),
  EQUAL("==", "logical_eq"),
  NOT_EQUAL("!=", "logical_neq"),
  LESS("<", "logical_lt"),
  LESS_OR_EQUAL("<=", "logical_lte"),
  GREATER(">", "logical_gt"),
  GREATER_OR_EQUAL(">=", "logical_gte"),
  ADD("+", "add"),
  SUBTRACT("-", "subtract"),
  MULTIPLY("*", "multiply"),
  /** Stands for {@code mdivide_right} instead when a row vector or matrix is over a matrix. */
  DIVIDE("/", "divide"),
  MODULUS("%", "modulus"),
  ELEMENT_MULTIPLY(".*", "elt_multiply"),
  ELEMENT_DIVIDE("./", "elt_divide"),
  /** Takes two ints. */
  INTEGER_DIVIDE("%/%", "divide"),
  LEFT_DIVIDE("\\", "mdivide_left"),
  POWER("^", "pow"),
  ELEMENT_POWER(".^", "pow"),
  NEGATE("-", "minus"),
  PLUS("+", "plus"),
  NOT("!", "logical_negation"),
  TRANSPOSE("'", "transpose");

  private final String symbol;
  private final String function;

  Operator(String symbol, String function) {
    this.symbol = symbol;
    this.function = function;
  }

  /** The operator as it is written. */
  public String symbol() {
    return symbol;
  }

  /** The built-in function that computes it. */
  public String function() {
    return function;
  }
}
