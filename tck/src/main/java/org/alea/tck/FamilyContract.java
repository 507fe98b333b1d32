package org.alea.tck;

import java.util.List;
import org.alea.api.VariationalFamily;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.FamilyChecks;

/** A start near the guess, and a map whose determinant, gradient and moves agree with it. */
public abstract class FamilyContract extends PluginContract<VariationalFamily> {
  /** For subclasses. */
  protected FamilyContract() {}

  @Override
  final List<Check> checks() {
    return new FamilyChecks(plugin(), options()).all();
  }
}
