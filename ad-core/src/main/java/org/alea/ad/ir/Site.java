package org.alea.ad.ir;

/** The statement of the user's program that some code came from. */
public record Site(String file, int line) {
  /** For code that no statement wrote. */
  public static final Site NONE = new Site("", 0);

  /** The message with this site in front. */
  public String locate(String message) {
    return line == 0 ? message : file + ", line " + line + ": " + message;
  }
}
