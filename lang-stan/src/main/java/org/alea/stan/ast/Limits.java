package org.alea.stan.ast;

/** The largest program that is compiled. Each limit is stated in {@code docs/stan.md}. */
public final class Limits {
  /** Characters of source, with every included file counted each time that it is included. */
  public static final int CHARACTERS = 4_000_000;

  /** Include directives followed, in all. */
  public static final int INCLUDES = 1000;

  /** Brackets, blocks and prefix operators inside one another. */
  public static final int NESTING = 200;

  /**
   * The height of the syntax tree, to which a chain of operators or of else-ifs adds its length.
   */
  public static final int HEIGHT = 2000;

  /** The dimensions of one array type. */
  public static final int DIMENSIONS = 32;

  private Limits() {}
}
