package org.alea.api;

/**
 * The inputs were valid but the inference failed; the command line exits with status 1. The message
 * is shown as it is, so it says what happened and what to try.
 */
public class InferenceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** A failure with this message. */
  public InferenceException(String message) {
    super(message);
  }

  /** A failure with this message, and a cause that only {@code --debug} shows. */
  public InferenceException(String message, Throwable cause) {
    super(message, cause);
  }
}
