package org.alea.stan.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.lexer.Token;
import org.alea.stan.lexer.Token.Kind;
import org.jspecify.annotations.Nullable;

/** Parses expressions, by precedence climbing. */
final class ExpressionParser {
  private static final int ADDITIVE = 5;
  private static final Map<String, Operator> LEFT_ASSOCIATIVE = new HashMap<>();

  static {
    for (Operator operator : Operator.values()) {
      if (precedence(operator) > 0) {
        LEFT_ASSOCIATIVE.put(operator.symbol(), operator);
      }
    }
  }

  private final Tokens tokens;

  ExpressionParser(Tokens tokens) {
    this.tokens = tokens;
  }

  private static int precedence(Operator operator) {
    return switch (operator) {
      case OR -> 1;
      case AND -> 2;
      case EQUAL, NOT_EQUAL -> 3;
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> 4;
      case ADD, SUBTRACT -> ADDITIVE;
      case MULTIPLY, DIVIDE, MODULUS, ELEMENT_MULTIPLY, ELEMENT_DIVIDE -> 6;
      case INTEGER_DIVIDE, LEFT_DIVIDE -> 7;
      case POWER, ELEMENT_POWER, NEGATE, PLUS, NOT, TRANSPOSE -> 0;
    };
  }

  Expression expression() {
    tokens.enter();
    Expression result = infix(1);
    Position position = tokens.position();
    if (tokens.accept("?")) {
      Expression whenTrue = expression();
      tokens.expect(":", "between the branches of a conditional");
      result = new Expression.Conditional(position, result, whenTrue, expression());
    }
    tokens.leave();
    return result;
  }

  /** An expression between angle brackets, where a comparison would be ambiguous. */
  Expression arithmetic() {
    return infix(ADDITIVE);
  }

  /** An expression, or null if one of the two signs that may follow it comes first. */
  @Nullable Expression optional(String follower, String otherFollower) {
    return tokens.at(follower) || tokens.at(otherFollower) ? null : expression();
  }

  /** Any number of comma-separated expressions, and the sign that closes them. */
  List<Expression> list(String close) {
    List<Expression> items = new ArrayList<>();
    if (!tokens.at(close)) {
      do {
        items.add(expression());
      } while (tokens.accept(","));
    }
    if (!tokens.accept(close)) {
      throw tokens.expected("\",\" or \"" + close + "\"");
    }
    return List.copyOf(items);
  }

  private Expression infix(int weakest) {
    Expression left = prefixed();
    while (true) {
      Operator operator = LEFT_ASSOCIATIVE.get(tokens.peek().text());
      if (operator == null || precedence(operator) < weakest) {
        return left;
      }
      Position position = tokens.next().position();
      left = new Expression.Binary(position, operator, left, infix(precedence(operator) + 1));
    }
  }

  private Expression prefixed() {
    Operator operator =
        switch (tokens.peek().text()) {
          case "-" -> Operator.NEGATE;
          case "+" -> Operator.PLUS;
          case "!" -> Operator.NOT;
          default -> null;
        };
    return operator == null
        ? power()
        : new Expression.Unary(tokens.next().position(), operator, operand());
  }

  private Expression operand() {
    tokens.enter();
    Expression operand = prefixed();
    tokens.leave();
    return operand;
  }

  private Expression power() {
    Expression base = selected();
    while (tokens.at("'")) {
      base = new Expression.Unary(tokens.next().position(), Operator.TRANSPOSE, base);
    }
    if (!tokens.at("^") && !tokens.at(".^")) {
      return base;
    }
    Operator operator = tokens.at("^") ? Operator.POWER : Operator.ELEMENT_POWER;
    return new Expression.Binary(tokens.next().position(), operator, base, operand());
  }

  /** A primary expression under any indices and tuple slots. */
  private Expression selected() {
    Expression result = primary();
    while (true) {
      Token token = tokens.peek();
      if (tokens.accept("[")) {
        result = new Expression.Indexed(token.position(), result, indices());
      } else if (token.kind() == Kind.REAL && token.text().matches("\\.[0-9_]+")) {
        int slot = integer(tokens.next(), token.text().substring(1));
        result = new Expression.Projection(token.position(), result, slot);
      } else {
        return result;
      }
    }
  }

  private List<Index> indices() {
    List<Index> indices = new ArrayList<>();
    do {
      Expression from = tokens.at(":") ? null : optional(",", "]");
      if (tokens.accept(":")) {
        indices.add(new Index.Range(from, optional(",", "]")));
      } else {
        indices.add(from == null ? new Index.Range(null, null) : new Index.Single(from));
      }
    } while (tokens.accept(","));
    tokens.expect("]", "to close the indices");
    return List.copyOf(indices);
  }

  private Expression primary() {
    Token token = tokens.peek();
    Position position = token.position();
    if (token.kind() == Kind.INTEGER) {
      return new Expression.IntLiteral(position, integer(tokens.next(), token.text()));
    }
    if (token.kind() == Kind.REAL) {
      String digits = tokens.next().text().replace("_", "");
      return new Expression.RealLiteral(position, Double.parseDouble(digits));
    }
    if (tokens.accept("(")) {
      return parenthesized(position);
    }
    if (tokens.accept("[")) {
      return new Expression.RowLiteral(position, list("]"));
    }
    if (tokens.accept("{")) {
      if (tokens.at("}")) {
        throw tokens.expected("an element, as an array in braces cannot be empty");
      }
      return new Expression.ArrayLiteral(position, list("}"));
    }
    if (tokens.accept("target")) {
      tokens.expect("(", "after \"target\", whose value is read as target()");
      tokens.expect(")", "as target() takes no arguments");
      return new Expression.Target(position);
    }
    String name = tokens.name("an expression").text();
    return tokens.accept("(") ? call(position, name) : new Expression.Variable(position, name);
  }

  private Expression parenthesized(Position position) {
    Expression first = expression();
    if (tokens.accept(",")) {
      return new Expression.TupleLiteral(position, prepend(first, list(")")));
    }
    tokens.expect(")", "to close the parenthesis of line " + position.line());
    return first;
  }

  private Expression call(Position position, String name) {
    if (tokens.accept(")")) {
      return new Expression.Call(position, name, List.of(), false);
    }
    Expression first = expression();
    boolean conditioned = tokens.accept("|");
    if (!conditioned && !tokens.at(")")) {
      if (!tokens.accept(",")) {
        throw tokens.expected("\",\" or \")\" after an argument of " + name);
      }
      if (tokens.at(")")) {
        throw tokens.expected("an expression");
      }
    }
    return new Expression.Call(position, name, prepend(first, list(")")), conditioned);
  }

  private static List<Expression> prepend(Expression first, List<Expression> rest) {
    List<Expression> all = new ArrayList<>(rest);
    all.addFirst(first);
    return List.copyOf(all);
  }

  private static int integer(Token token, String digits) {
    try {
      return Integer.parseInt(digits.replace("_", ""));
    } catch (NumberFormatException e) {
      throw new StanException(
          token.position(),
          token.describe()
              + " is larger than the largest int, 2147483647; a real has a decimal point");
    }
  }
}
