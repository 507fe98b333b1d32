package org.alea.ad.model;

import java.util.List;
import org.alea.ad.ir.Procedure;
import org.alea.api.Data;
import org.alea.api.Variable;

/** What a language makes of a program and its data. Its methods may be called from any thread. */
public interface LoweredModel {
  int dimension();

  List<Variable> variables();

  String coordinateName(int coordinate);

  /**
   * Has one input, the position, and one output, whose only element is stored last, from the
   * target.
   */
  Procedure density();

  /**
   * Has one input, the position, and one output of constant length, the draw in column order. The
   * output is NaN to begin with, and whatever was stored before a rejection stands.
   */
  Procedure outputs();

  /** As {@link org.alea.api.Evaluator#unconstrain}. */
  void unconstrain(Data values, double[] position);
}
