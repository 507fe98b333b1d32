package org.alea.stan.lexer;

import java.util.List;
import java.util.Locale;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.lexer.Token.Kind;

/** Reads the tokens of one file. */
final class Scanner {
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char UNDECODABLE = 0xFFFD;
  private static final String INCLUDE = "#include";
  private static final String SINGLE_SIGNS = "{}()[]<>,;|?:!-+^'*/%\\~=";
  private static final List<String> LONG_SIGNS =
      List.of(
          "%/%",
          ".*=", "./=", ".*", "./", ".^", "||", "&&", "==", "!=", "<=", ">=", "+=", "-=", "*=",
          "/=");

  private final String file;
  private final String text;
  private int offset;
  private int line;
  private int lineStart;
  private String lineText = "";

  Scanner(String file, String text) {
    this.file = file;
    this.text = text;
    offset = at(0) == BYTE_ORDER_MARK ? 1 : 0;
    startLine();
  }

  Token next() {
    skipBlanksAndComments();
    Position position = position();
    int start = offset;
    if (offset == text.length()) {
      return new Token(Kind.END, "", position);
    }
    char first = at(offset);
    if (first == '#') {
      return include(position);
    }
    Kind kind;
    if (isLetter(first)) {
      kind = word();
    } else if (isDigit(first) || (first == '.' && isDigit(at(offset + 1)))) {
      kind = number(position);
    } else if (first == '"') {
      kind = Kind.STRING;
      skipQuoted('"', position);
    } else {
      kind = sign(position);
    }
    return new Token(kind, text.substring(start, offset), position);
  }

  private Kind word() {
    while (isLetter(at(offset)) || isDigit(at(offset)) || at(offset) == '_') {
      offset++;
    }
    return Kind.WORD;
  }

  private Kind number(Position position) {
    Kind kind = Kind.INTEGER;
    skipDigits();
    if (at(offset) == '.') {
      offset++;
      skipDigits();
      kind = Kind.REAL;
    }
    int exponent = offset + (at(offset + 1) == '+' || at(offset + 1) == '-' ? 2 : 1);
    if ((at(offset) == 'e' || at(offset) == 'E') && isDigit(at(exponent))) {
      offset = exponent;
      skipDigits();
      kind = Kind.REAL;
    }
    if (at(offset) == 'i' && !isLetter(at(offset + 1))) {
      throw new StanException(position, "complex numbers are valid Stan, but not supported");
    }
    return kind;
  }

  /** Skips digits, which single underscores may group. */
  private void skipDigits() {
    while (isDigit(at(offset))) {
      offset += at(offset + 1) == '_' && isDigit(at(offset + 2)) ? 2 : 1;
    }
  }

  private void skipQuoted(char close, Position position) {
    do {
      offset++;
      if (atLineEnd()) {
        throw new StanException(position, "expected a closing " + close + " on this line");
      }
    } while (at(offset) != close);
    offset++;
  }

  private Kind sign(Position position) {
    for (String sign : LONG_SIGNS) {
      if (text.startsWith(sign, offset)) {
        offset += sign.length();
        return Kind.SYMBOL;
      }
    }
    if (SINGLE_SIGNS.indexOf(at(offset)) < 0) {
      throw new StanException(position, unexpected(text.codePointAt(offset)));
    }
    offset++;
    return Kind.SYMBOL;
  }

  private static String unexpected(int character) {
    if (character == 0 || character == UNDECODABLE) {
      return "this is not UTF-8 text; save the program as plain text in UTF-8";
    }
    if (character > ' ' && character < 0x7F) {
      String hint =
          switch (character) {
            case '&' -> "; \"and\" is written &&";
            case '_' -> "; a name starts with a letter";
            case '.' -> "; a name holds only letters, digits and underscores";
            default -> "";
          };
      return "unexpected character \"" + (char) character + "\"" + hint;
    }
    String name = Character.isDefined(character) ? Character.getName(character) : "unassigned";
    return String.format(
        Locale.ROOT,
        "unexpected character U+%04X (%s); outside comments and strings, Stan is written in ASCII",
        character,
        name.toLowerCase(Locale.ROOT));
  }

  private Token include(Position position) {
    if (!text.startsWith(INCLUDE, offset) || !isBlank(at(offset + INCLUDE.length()))) {
      throw new StanException(
          position,
          "\"#\" may only start \"#include FILE\". Comments with # were removed in Stan 2.33;"
              + " start a comment with //");
    }
    offset += INCLUDE.length();
    while (isBlank(at(offset))) {
      advance();
    }
    int start = offset;
    if (at(offset) == '"' || at(offset) == '<') {
      skipQuoted(at(offset) == '"' ? '"' : '>', position);
      return new Token(Kind.INCLUDE, text.substring(start + 1, offset - 1), position);
    }
    while (offset < text.length() && !isBlank(at(offset))) {
      offset++;
    }
    return new Token(Kind.INCLUDE, text.substring(start, offset), position);
  }

  private void skipBlanksAndComments() {
    while (true) {
      if (isBlank(at(offset))) {
        advance();
      } else if (text.startsWith("//", offset)) {
        offset = lineStart + lineText.length();
      } else if (text.startsWith("/*", offset)) {
        int close = text.indexOf("*/", offset + 2);
        if (close < 0) {
          throw new StanException(position(), "this comment is never closed; expected \"*/\"");
        }
        while (offset < close + 2) {
          advance();
        }
      } else {
        return;
      }
    }
  }

  /** Steps over one character. A line ends with LF, CR LF or a lone CR. */
  private void advance() {
    char passed = at(offset);
    offset++;
    boolean ended = passed == '\n' || (passed == '\r' && at(offset) != '\n');
    if (ended && offset < text.length()) {
      startLine();
    }
  }

  private void startLine() {
    line++;
    lineStart = offset;
    while (!atLineEnd()) {
      offset++;
    }
    lineText = text.substring(lineStart, offset);
    offset = lineStart;
  }

  private boolean atLineEnd() {
    return offset >= text.length() || at(offset) == '\n' || at(offset) == '\r';
  }

  private Position position() {
    return new Position(file, line, Math.min(offset - lineStart, lineText.length()) + 1, lineText);
  }

  private char at(int index) {
    return index < text.length() ? text.charAt(index) : 0;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\r' || c == '\n';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
