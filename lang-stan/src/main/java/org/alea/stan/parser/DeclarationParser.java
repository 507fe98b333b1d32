package org.alea.stan.parser;

import java.util.List;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.lexer.Token;

/** Parses the declarations of variables. */
final class DeclarationParser {

  /** Where a declaration stands, which decides what it may hold. */
  enum Place {
    /** The data or parameters block: constraints, but no initial values. */
    INPUT,
    /** The top level of a block that computes variables: both. */
    TOP_LEVEL,
    /** Anywhere else: initial values, but no constraints. */
    LOCAL
  }

  private final Tokens tokens;
  private final ExpressionParser expressions;
  private final TypeParser types;

  DeclarationParser(Tokens tokens) {
    this.tokens = tokens;
    this.expressions = new ExpressionParser(tokens);
    this.types = new TypeParser(tokens, expressions);
  }

  /** Parses up to a semicolon, and adds one declaration for each name. */
  void declare(Place place, List<Statement> into) {
    int start = tokens.mark();
    SizedType type = types.sized(place != Place.LOCAL);
    String oldElement = tokens.peek(1).is("[") ? tokens.textSince(start) : "real";
    Token name;
    do {
      name = tokens.name("a variable name");
      if (tokens.at("[")) {
        throw removedArraySyntax(oldElement, name.text());
      }
      if (place == Place.INPUT && tokens.at("=")) {
        throw tokens.error(
            "data and parameters take no initial value; compute "
                + name.text()
                + " in the transformed block that follows");
      }
      if (tokens.at("<") && tokens.peek(1).is("-")) {
        throw tokens.error(StatementParser.REMOVED_ARROW);
      }
      Expression initial = tokens.accept("=") ? expressions.expression() : null;
      into.add(new Statement.Declaration(name.position(), type, name.text(), initial));
    } while (tokens.accept(","));
    tokens.expectSemicolon("after the declaration of " + name.text());
  }

  private StanException removedArraySyntax(String element, String name) {
    Position position = tokens.position();
    int start = tokens.mark();
    tokens.next();
    expressions.list("]");
    return new StanException(
        position,
        "sizes after the name were removed in Stan 2.33; write \"array%s %s %s;\""
            .formatted(tokens.textSince(start), element, name));
  }
}
