package org.alea.ad.passes.table.rows;

/** Why some code cannot become a table. The code then runs as it was written. */
public final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public Obstacle(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
