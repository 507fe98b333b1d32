package org.alea.stan.lexer;

import org.alea.stan.ast.Position;

/** A word, literal or sign, with its text exactly as in the source. */
public record Token(Kind kind, String text, Position position) {

  /** The classes of token. */
  public enum Kind {
    /** An identifier or a keyword. */
    WORD,
    INTEGER,
    /** A real literal. One such as {@code .2} may also select a tuple's slot. */
    REAL,
    STRING,
    SYMBOL,
    /** The file name of an include directive, which never reaches the parser. */
    INCLUDE,
    END
  }

  /** Whether this is the given keyword or sign. */
  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  /** The token as an error message names it. */
  public String describe() {
    if (kind == Kind.END) {
      return "the end of the file";
    }
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return kind == Kind.STRING ? "the string " + shown : "\"" + shown + "\"";
  }
}
