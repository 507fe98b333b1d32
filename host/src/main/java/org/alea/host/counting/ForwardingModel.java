package org.alea.host.counting;

import java.util.List;
import org.alea.api.Model;
import org.alea.api.Variable;

/** A model with another's dimension, variables and names. */
public abstract class ForwardingModel implements Model {
  protected final Model model;

  protected ForwardingModel(Model model) {
    this.model = model;
  }

  @Override
  public int dimension() {
    return model.dimension();
  }

  @Override
  public List<Variable> variables() {
    return model.variables();
  }

  @Override
  public List<String> columns() {
    return model.columns();
  }

  @Override
  public String coordinateName(int coordinate) {
    return model.coordinateName(coordinate);
  }

  @Override
  public long operationsPerGradient() {
    return model.operationsPerGradient();
  }
}
