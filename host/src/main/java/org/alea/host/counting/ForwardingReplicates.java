package org.alea.host.counting;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.alea.api.Variable;
import org.alea.api.Views;

/** Another's replicates, drawn by other generators. */
public record ForwardingReplicates(Views.Replicates replicates, Supplier<Generator> generators)
    implements Views.Replicates {
  @Override
  public List<Variable> variables() {
    return replicates.variables();
  }

  @Override
  public Optional<String> conditioning() {
    return replicates.conditioning();
  }

  @Override
  public Optional<Set<String>> inputs() {
    return replicates.inputs();
  }

  @Override
  public Generator open() {
    return generators.get();
  }
}
