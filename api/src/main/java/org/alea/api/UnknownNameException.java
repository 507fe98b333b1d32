package org.alea.api;

/** Input that names something which nothing installed provides, though another plugin might. */
public class UnknownNameException extends InputException {
  private static final long serialVersionUID = 1L;

  /** An error with this message. */
  public UnknownNameException(String message) {
    super(message);
  }
}
