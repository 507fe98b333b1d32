package org.alea.binding;

import java.util.LinkedHashSet;
import java.util.Set;
import org.alea.work.Console;

/** What binding has to tell. It is kept, since a compiled model may serve many commands. */
public final class BindingMessages implements Console {
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  BindingMessages() {}

  @Override
  public void note(String text) {
    notes.add(text);
  }

  @Override
  public void warning(String text) {
    warnings.add(text);
  }

  /** Passes everything on. */
  public void tell(Console console) {
    notes.forEach(console::note);
    warnings.forEach(console::warning);
  }
}
