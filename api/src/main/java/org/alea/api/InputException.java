package org.alea.api;

/**
 * The command, program, data or plugin is wrong; the command line exits with status 2. The message
 * is shown as it is, so it gives the file, line or variable, and what was expected and found.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** An error with this message. */
  public InputException(String message) {
    super(message);
  }

  /** An error with this message, and a cause that only {@code --debug} shows. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
