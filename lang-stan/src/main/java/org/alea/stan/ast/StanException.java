package org.alea.stan.ast;

import java.util.Objects;
import org.alea.api.InputException;
import org.alea.api.UnknownNameException;

/** A fault in a Stan program. Its message shows the file, the line and a caret. */
public final class StanException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int CONTEXT = 80;

  private final transient Position position;
  private final String reason;
  private boolean unknownName;

  /** Reports {@code reason}, a sentence without a full stop, at a place in the source. */
  public StanException(Position position, String reason) {
    super(position + ": " + reason + "\n" + excerpt(position));
    this.position = position;
    this.reason = reason;
  }

  /** Reports a call of a function or a distribution that nothing installed defines. */
  public static StanException ofUnknownName(Position position, String reason) {
    StanException fault = new StanException(position, reason);
    fault.unknownName = true;
    return fault;
  }

  /** The same fault as the public interface reports it. */
  public InputException asInput() {
    String message = Objects.requireNonNull(getMessage());
    return unknownName ? new UnknownNameException(message) : new InputException(message, this);
  }

  /** Where the fault is. */
  public Position position() {
    return position;
  }

  /** What the fault is, without the position or the excerpt. */
  public String reason() {
    return reason;
  }

  /** The source line, cut to the fault's surroundings, over a caret. */
  private static String excerpt(Position position) {
    String text = position.text();
    int caret = Math.clamp(position.column() - 1L, 0, text.length());
    int from = Math.max(0, caret - CONTEXT);
    int to = Math.min(text.length(), caret + CONTEXT);
    String before = (from > 0 ? "..." : "") + text.substring(from, caret);
    String after = text.substring(caret, to) + (to < text.length() ? "..." : "");
    String gutter = "  " + position.line();
    String shown = (before + after).replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
    String padding = before.replaceAll("[^\t]", " ");
    return gutter + " | " + shown + "\n" + " ".repeat(gutter.length()) + " | " + padding + "^";
  }
}
