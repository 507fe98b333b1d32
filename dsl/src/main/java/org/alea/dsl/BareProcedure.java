package org.alea.dsl;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.ad.define.Code;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.ir.Procedure;
import org.alea.ad.model.LoweredModel;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Variable;

/** A procedure of one input and one output, in the form that the compiler takes. */
record BareProcedure(Procedure procedure) implements LoweredModel {
  @Override
  public int dimension() {
    return procedure.inputs().getFirst().length();
  }

  @Override
  public List<Variable> variables() {
    int count = procedure.outputs().getFirst().length();
    return List.of(Variable.of("result", Variable.Role.GENERATED, count));
  }

  @Override
  public String coordinateName(int coordinate) {
    return "argument " + coordinate;
  }

  @Override
  public FactoredProgram density(FactoredProgram.Form form) {
    return new FactoredProgram(new Code(), procedure, List.of(), Map.of(), List.of());
  }

  @Override
  public Optional<Procedure> unconstraining() {
    return Optional.empty();
  }

  @Override
  public Procedure outputs() {
    return procedure;
  }

  @Override
  public void unconstrain(Data values, double[] position) {
    throw new InputException("a function's arguments have no names");
  }
}
