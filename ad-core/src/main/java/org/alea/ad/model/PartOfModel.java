package org.alea.ad.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.api.Data;
import org.alea.api.Variable;

/** A model with only the prior or the likelihood of another. */
final class PartOfModel implements LoweredModel {
  private final LoweredModel whole;
  private final Function<FactoredProgram.Form, FactoredProgram> part;
  private final boolean constants;

  /** Takes the part in each form that has traced data. */
  PartOfModel(
      LoweredModel whole, Function<FactoredProgram.Form, FactoredProgram> part, boolean constants) {
    this.whole = whole;
    this.part = part;
    this.constants = constants;
  }

  @Override
  public FactoredProgram density(FactoredProgram.Form form) {
    FactoredProgram.Form own =
        constants ? FactoredProgram.Form.NORMALIZED : FactoredProgram.Form.TRACED;
    return part.apply(
        form == FactoredProgram.Form.PLAIN || form == FactoredProgram.Form.TRACED ? own : form);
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
    return whole.outputs();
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
