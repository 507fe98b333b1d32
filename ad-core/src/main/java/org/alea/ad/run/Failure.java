package org.alea.ad.run;

import java.util.Objects;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;

/** Ends an evaluation: the point is rejected, or the program is wrong. It has no stack trace. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean rejection;
  private final boolean located;

  private Failure(String message, boolean rejection, boolean located) {
    super(message, null, false, false);
    this.rejection = rejection;
    this.located = located;
  }

  /** The point has no density, and another may. */
  public static Failure rejection(String message) {
    return new Failure(message, true, false);
  }

  /** The program is wrong, as with an index out of range or sizes that differ. */
  public static Failure error(String message) {
    return new Failure(message, false, false);
  }

  /** The failure of a check, whose message shows these values. */
  public static Failure of(Stmt.Check check, double[] values) {
    String message = check.message().fill(values);
    return new Failure(message, check.severity() != Stmt.Severity.ERROR, false).at(check.site());
  }

  public boolean isRejection() {
    return rejection;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }

  /** This failure with its file and line, unless it has them. */
  public Failure at(Site site) {
    return located || site.line() == 0
        ? this
        : new Failure(site.locate(getMessage()), rejection, true);
  }
}
