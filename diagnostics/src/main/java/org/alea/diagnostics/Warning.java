package org.alea.diagnostics;

/**
 * One thing that is wrong with a fit, in plain words.
 *
 * @param code a stable name for the kind of trouble, such as {@code divergences}
 * @param serious whether it makes the fit unreliable
 * @param message what was seen and what it means
 * @param advice what to try
 */
public record Warning(String code, boolean serious, String message, String advice) {
  /** Returns the message followed by the advice. */
  public String text() {
    return message + " " + advice;
  }
}
