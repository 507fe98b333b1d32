package org.alea.ad.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.api.Data;
import org.alea.api.Variable;

/** A model with another's parameters, and another density, such as the prior alone. */
final class PartOfModel implements LoweredModel {
  private final LoweredModel whole;
  private final Function<FactoredProgram.Form, FactoredProgram> part;
  private final Supplier<Procedure> outputs;

  /** Takes the density in each form, and the outputs. Neither may still read integer parameters. */
  PartOfModel(
      LoweredModel whole,
      Function<FactoredProgram.Form, FactoredProgram> part,
      Supplier<Procedure> outputs) {
    this.whole = whole;
    this.part = part;
    this.outputs = outputs;
  }

  @Override
  public FactoredProgram density(FactoredProgram.Form form) {
    return part.apply(form);
  }

  @Override
  public int dimension() {
    return whole.dimension();
  }

  @Override
  public List<Variable> variables() {
    return whole.variables();
  }

  @Override
  public String coordinateName(int coordinate) {
    return whole.coordinateName(coordinate);
  }

  @Override
  public Optional<Procedure> unconstraining() {
    return whole.unconstraining();
  }

  @Override
  public Procedure outputs() {
    return outputs.get();
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    whole.unconstrain(values, position);
  }

  @Override
  public Set<String> inputsBehind(Set<String> data) {
    return whole.inputsBehind(data);
  }
}
