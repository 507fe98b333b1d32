package org.alea.tck;

import java.util.List;
import org.alea.api.Diagnostic;
import org.alea.tck.checks.Check;
import org.alea.tck.checks.DiagnosticChecks;

/** No doubt of perfect draws, declared figures, and no failure on poor ones. */
public abstract class DiagnosticContract extends PluginContract<Diagnostic> {
  /** For subclasses. */
  protected DiagnosticContract() {}

  @Override
  final List<Check> checks() {
    return new DiagnosticChecks(plugin(), options()).all();
  }
}
