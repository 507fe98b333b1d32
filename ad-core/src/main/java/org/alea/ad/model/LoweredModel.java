package org.alea.ad.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.factors.MissingOutcome;
import org.alea.ad.ir.Procedure;
import org.alea.api.Data;
import org.alea.api.Variable;

/** What a language makes of a program and its data. Its methods may be called from any thread. */
public interface LoweredModel {
  int dimension();

  List<Variable> variables();

  String coordinateName(int coordinate);

  /** The density, whose one output's only element is stored last, from the target. */
  FactoredProgram density(FactoredProgram.Form form);

  /** From the parameters' columns of a draw to the position; it rejects what has none. */
  Optional<Procedure> unconstraining();

  /**
   * Has one input, the position, and one output of constant length, the draw in column order. The
   * output is NaN to begin with, and whatever was stored before a rejection stands.
   */
  Procedure outputs();

  /** As {@link org.alea.api.Evaluator#unconstrain}. */
  void unconstrain(Data values, double[] position);

  /** The inputs on which some traced data depends, with any that are never traced. */
  default Set<String> inputsBehind(Set<String> data) {
    return data;
  }

  /** The integer parameters, which its densities and its outputs read. */
  default List<IntegerParameter> integers() {
    return List.of();
  }

  /**
   * The outcomes whose missing cells its densities still observe, at values that fill their place.
   */
  default List<MissingOutcome> missingOutcomes() {
    return List.of();
  }

  /** What was done with the program that its user should hear of, a sentence each. */
  default List<String> notes() {
    return List.of();
  }
}
