package org.alea.stan.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Operator;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.lexer.Token;
import org.alea.stan.lexer.Token.Kind;
import org.alea.stan.parser.DeclarationParser.Place;

/** Parses statements. */
final class StatementParser {
  static final String REMOVED_ARROW = "assignment with <- was removed in Stan 2.33; use =";

  private static final Map<String, Operator> COMPOUND =
      Map.of(
          "+=", Operator.ADD,
          "-=", Operator.SUBTRACT,
          "*=", Operator.MULTIPLY,
          "/=", Operator.DIVIDE,
          ".*=", Operator.ELEMENT_MULTIPLY,
          "./=", Operator.ELEMENT_DIVIDE);

  private final Tokens tokens;
  private final ExpressionParser expressions;
  private final DeclarationParser declarations;

  StatementParser(Tokens tokens) {
    this.tokens = tokens;
    this.expressions = new ExpressionParser(tokens);
    this.declarations = new DeclarationParser(tokens);
  }

  /** Declarations and statements in braces. */
  Statement.Block block(Place place) {
    Position position = tokens.position();
    tokens.expect("{", "to open a block");
    List<Statement> statements = new ArrayList<>();
    while (!tokens.accept("}")) {
      if (tokens.peek().kind() == Kind.END || Parser.atBlockName(tokens)) {
        throw tokens.expected("\"}\" to close the block opened on line " + position.line());
      }
      if (Keywords.startsType(tokens.peek().text())) {
        declarations.declare(place, statements);
      } else if (place != Place.INPUT) {
        statements.add(statement());
      } else if (!tokens.accept(";")) {
        throw tokens.expected("a declaration that starts with a type, such as int, real or array");
      }
    }
    return new Statement.Block(position, List.copyOf(statements));
  }

  /** The body of a loop or a branch, which has a scope of its own even without braces. */
  private Statement body() {
    Position position = tokens.position();
    if (!Keywords.startsType(tokens.peek().text())) {
      // Braces count as a level themselves.
      return tokens.at("{") ? statement() : nested();
    }
    List<Statement> declared = new ArrayList<>();
    declarations.declare(Place.LOCAL, declared);
    return new Statement.Block(position, List.copyOf(declared));
  }

  private Statement nested() {
    tokens.enter();
    Statement statement = statement();
    tokens.leave();
    return statement;
  }

  private Statement.Block nestedBlock() {
    tokens.enter();
    Statement.Block block = block(Place.LOCAL);
    tokens.leave();
    return block;
  }

  private Statement statement() {
    return switch (tokens.peek().text()) {
      case "{" -> opensArray() ? simple() : nestedBlock();
      case ";" -> new Statement.Block(tokens.next().position(), List.of());
      case "if" -> conditional();
      case "while" -> new Statement.While(tokens.next().position(), condition(), body());
      case "for" -> loop(tokens.next().position());
      case "profile" -> profile(tokens.next().position());
      default -> simple();
    };
  }

  /** Whether the brace ahead starts an array, as in <code>{a, b} ~ normal(0, 1)</code>. */
  private boolean opensArray() {
    int depth = 0;
    int ahead = 0;
    do {
      Token token = tokens.peek(ahead);
      ahead++;
      boolean empty = token.is("{") && tokens.peek(ahead).is("}");
      if (empty || token.is(";") || token.kind() == Kind.END) {
        return false;
      }
      depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    } while (depth > 0);
    Token after = tokens.peek(ahead);
    return after.kind() == Kind.SYMBOL && !"{}(;".contains(after.text());
  }

  /** Reads a chain of else-ifs in a loop, so that its length does not count as nesting. */
  private Statement conditional() {
    List<Statement.If> chain = new ArrayList<>();
    boolean continued;
    do {
      chain.add(new Statement.If(tokens.next().position(), condition(), body(), null));
      continued = tokens.accept("else");
    } while (continued && tokens.at("if"));
    Statement result = continued ? body() : chain.removeLast();
    for (Statement.If link : chain.reversed()) {
      result = new Statement.If(link.position(), link.condition(), link.then(), result);
    }
    return result;
  }

  private Expression condition() {
    tokens.expect("(", "before the condition");
    Expression condition = expressions.expression();
    tokens.expect(")", "after the condition");
    return condition;
  }

  private Statement loop(Position position) {
    tokens.expect("(", "after \"for\"");
    String variable = tokens.name("the loop variable's name, without a type").text();
    tokens.expect("in", "after the loop variable");
    Expression first = expressions.expression();
    Expression last = tokens.accept(":") ? expressions.expression() : null;
    tokens.expect(")", "after the loop's range");
    return last == null
        ? new Statement.ForEach(position, variable, first, body())
        : new Statement.For(position, variable, first, last, body());
  }

  private Statement profile(Position position) {
    tokens.expect("(", "after \"profile\"");
    if (tokens.peek().kind() != Kind.STRING) {
      throw tokens.expected("the profile's name in quotes");
    }
    String name = string();
    tokens.expect(")", "after the profile's name");
    return new Statement.Profile(position, name, nestedBlock());
  }

  /** A statement that ends with a semicolon. */
  private Statement simple() {
    Position position = tokens.position();
    Statement statement;
    if (tokens.accept("break")) {
      statement = new Statement.Break(position);
    } else if (tokens.accept("continue")) {
      statement = new Statement.Continue(position);
    } else if (tokens.accept("return")) {
      statement = new Statement.Return(position, expressions.optional(";", "}"));
    } else if (tokens.accept("print")) {
      statement = new Statement.Print(position, printables());
    } else if (tokens.accept("reject")) {
      statement = new Statement.Reject(position, printables());
    } else if (tokens.accept("fatal_error")) {
      statement = new Statement.FatalError(position, printables());
    } else if (tokens.at("jacobian")) {
      statement = new Statement.JacobianIncrement(position, increment());
    } else if (tokens.at("target") && !tokens.peek(1).is("(")) {
      statement = new Statement.TargetIncrement(position, increment());
    } else {
      statement = startingWithExpression(position);
    }
    tokens.expectSemicolon("at the end of the statement");
    return statement;
  }

  private Expression increment() {
    tokens.expect("+=", "after " + tokens.next().describe());
    return expressions.expression();
  }

  private List<Printable> printables() {
    tokens.expect("(", "before the message");
    List<Printable> parts = new ArrayList<>();
    do {
      parts.add(
          tokens.peek().kind() == Kind.STRING
              ? new Printable.Text(string())
              : new Printable.Value(expressions.expression()));
    } while (tokens.accept(","));
    tokens.expect(")", "or \",\" in the message");
    return List.copyOf(parts);
  }

  private String string() {
    String quoted = tokens.next().text();
    return quoted.substring(1, quoted.length() - 1);
  }

  private Statement startingWithExpression(Position position) {
    Expression left = expressions.expression();
    if (tokens.accept("~")) {
      return tilde(position, left);
    }
    Operator operator = COMPOUND.get(tokens.peek().text());
    if (operator != null || tokens.at("=")) {
      requireAssignable(left);
      tokens.next();
      return new Statement.Assignment(position, left, operator, expressions.expression());
    }
    if (left instanceof Expression.Call call && !call.conditioned()) {
      return new Statement.Call(position, call);
    }
    throw notStatement(left);
  }

  private StanException notStatement(Expression left) {
    Expression part = left;
    while (part instanceof Expression.Binary binary) {
      Position sign = binary.position();
      if (sign.text().startsWith("<-", sign.column() - 1)) {
        return new StanException(sign, REMOVED_ARROW);
      }
      part = binary.left();
    }
    if (left instanceof Expression.Variable variable && tokens.peek().kind() == Kind.WORD) {
      return new StanException(
          left.position(),
          "expected a type or a statement, but \"" + variable.name() + "\" is not a type");
    }
    return tokens.expected("\"=\" or \"~\" after the expression that starts this statement");
  }

  private static void requireAssignable(Expression target) {
    if (target instanceof Expression.TupleLiteral tuple) {
      tuple.slots().forEach(StatementParser::requireAssignable);
      return;
    }
    Expression root = target;
    while (!(root instanceof Expression.Variable)) {
      root =
          switch (root) {
            case Expression.Indexed indexed -> indexed.container();
            case Expression.Projection projection -> projection.tuple();
            default ->
                throw new StanException(
                    root.position(), "expected a variable, or a part of one, to assign to");
          };
    }
  }

  private Statement tilde(Position position, Expression outcome) {
    String distribution = tokens.name("a distribution's name").text();
    tokens.expect("(", "after the distribution's name");
    List<Expression> arguments = expressions.list(")");
    Expression lower = null;
    Expression upper = null;
    if (tokens.at("T") && tokens.peek(1).is("[")) {
      tokens.next();
      tokens.next();
      lower = expressions.optional(",", "]");
      tokens.expect(",", "between the truncation's bounds");
      upper = expressions.optional("]", ";");
      tokens.expect("]", "to close the truncation");
    }
    return new Statement.Tilde(position, outcome, distribution, arguments, lower, upper);
  }
}
