package org.alea.stan.parser;

import java.util.List;
import java.util.stream.Collectors;
import org.alea.stan.ast.Limits;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.lexer.Token;
import org.alea.stan.lexer.Token.Kind;

/** The parsers' shared cursor over the tokens, which also counts how deeply they are nested. */
final class Tokens {
  private final List<Token> tokens;
  private int cursor;
  private int nesting;

  Tokens(List<Token> tokens) {
    this.tokens = tokens;
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return tokens.get(Math.min(cursor + ahead, tokens.size() - 1));
  }

  Position position() {
    return peek().position();
  }

  boolean at(String spelling) {
    return peek().is(spelling);
  }

  Token next() {
    Token token = peek();
    cursor++;
    return token;
  }

  /** Steps over the next token if it is the given one. */
  boolean accept(String spelling) {
    boolean found = at(spelling);
    if (found) {
      cursor++;
    }
    return found;
  }

  /** Steps over the given token; {@code purpose} completes "expected it ...". */
  void expect(String spelling, String purpose) {
    if (!accept(spelling)) {
      throw expected("\"" + spelling + "\" " + purpose);
    }
  }

  /** Steps over a semicolon. A missing one is reported where it belongs, not on a later line. */
  void expectSemicolon(String purpose) {
    if (accept(";")) {
      return;
    }
    Token last = peek(-1);
    Position end = last.position();
    if (end.line() == position().line()) {
      throw expected("\";\" " + purpose);
    }
    throw new StanException(
        new Position(end.file(), end.line(), end.column() + last.text().length(), end.text()),
        "expected \";\" %s, but found %s on line %s"
            .formatted(purpose, peek().describe(), position().line()));
  }

  /** Reads an identifier; {@code role} is what it is expected to be, such as "a variable name". */
  Token name(String role) {
    Token token = peek();
    if (token.kind() != Kind.WORD) {
      throw expected(role);
    }
    if (Keywords.isReserved(token.text())) {
      throw error("expected " + role + ", but " + token.describe() + " is a reserved word");
    }
    if (token.is("lp__")) {
      throw error("lp__ was removed from Stan; add to it with \"target +=\", read it as target()");
    }
    if (token.text().endsWith("__")) {
      throw error("names that end in two underscores, as " + token.describe() + ", are reserved");
    }
    return next();
  }

  StanException expected(String what) {
    return error("expected " + what + ", but found " + peek().describe());
  }

  StanException error(String reason) {
    return new StanException(position(), reason);
  }

  void enter() {
    nesting++;
    if (nesting > Limits.NESTING) {
      throw error("the program nests deeper than the limit of " + Limits.NESTING + " levels");
    }
  }

  void leave() {
    nesting--;
  }

  /** A place to pass to {@link #textSince}. */
  int mark() {
    return cursor;
  }

  /** The tokens read since {@code mark}, respaced to be quoted in a message. */
  String textSince(int mark) {
    return tokens.subList(mark, cursor).stream()
        .map(token -> token.is(",") ? ", " : token.text())
        .collect(Collectors.joining());
  }
}
