package org.alea.dsl.examples;

import org.alea.dsl.Bounds;
import org.alea.dsl.Density;
import org.alea.dsl.IntArray;
import org.alea.dsl.JavaModel;
import org.alea.dsl.ModelBuilder;
import org.alea.dsl.Real;

/** Counts with one Poisson rate and a conjugate prior. */
public final class Counts implements JavaModel {
  public Counts() {}

  @Override
  public String name() {
    return "counts";
  }

  @Override
  public String description() {
    return "An example: counts y with one Poisson rate";
  }

  @Override
  public void define(ModelBuilder model) {
    IntArray y = model.data().counts("y");
    Real lambda = model.real("lambda", Bounds.positive());
    model.sample(lambda, Density.gamma(25, 1));
    model.sample(y, Density.poisson(lambda));
  }
}
