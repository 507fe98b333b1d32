package org.alea.functions;

import java.util.List;
import java.util.Set;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Overload;
import org.alea.ad.define.SolverLibrary;
import org.alea.functions.container.Arithmetic;
import org.alea.functions.container.Builders;
import org.alea.functions.container.Conversions;
import org.alea.functions.container.LogSums;
import org.alea.functions.container.Sizes;
import org.alea.functions.container.Slices;
import org.alea.functions.container.Sorting;
import org.alea.functions.container.Summaries;
import org.alea.functions.matrix.Covariances;
import org.alea.functions.matrix.Decompositions;
import org.alea.functions.matrix.MatrixPowers;
import org.alea.functions.matrix.ProductFunctions;
import org.alea.functions.matrix.SolveFunctions;
import org.alea.functions.matrix.SparseFunctions;
import org.alea.functions.scalar.BesselFunctions;
import org.alea.functions.scalar.GammaFunctions;
import org.alea.functions.scalar.HypergeometricFunctions;
import org.alea.functions.scalar.IncompleteFunctions;
import org.alea.functions.scalar.LinkFunctions;
import org.alea.functions.scalar.LogicFunctions;
import org.alea.functions.scalar.NormalFunctions;
import org.alea.functions.scalar.PowerFunctions;
import org.alea.functions.scalar.StepFunctions;
import org.alea.functions.scalar.TrigonometricFunctions;
import org.alea.functions.solvers.Solvers;
import org.jspecify.annotations.Nullable;

/** Every built-in function but those of the distributions. */
public final class BuiltInFunctions implements SolverLibrary {
  private final Definitions definitions =
      new Definitions(
          List.of(
              Arithmetic::define,
              LogicFunctions::define,
              Sizes::define,
              PowerFunctions::define,
              LinkFunctions::define,
              Summaries::define,
              Builders::define,
              Slices::define,
              LogSums::define,
              Conversions::define,
              ProductFunctions::define,
              SolveFunctions::define,
              StepFunctions::define,
              GammaFunctions::define,
              NormalFunctions::define,
              Covariances::define,
              Sorting::define,
              Decompositions::define,
              TrigonometricFunctions::define,
              SparseFunctions::define,
              MatrixPowers::define,
              IncompleteFunctions::define,
              BesselFunctions::define,
              HypergeometricFunctions::define));

  public BuiltInFunctions() {}

  @Override
  public String name() {
    return "functions";
  }

  @Override
  public String description() {
    return "Stan's operators, its scalar, array and matrix functions, and its solvers";
  }

  @Override
  public List<Overload> overloads(String name) {
    return definitions.overloads(name);
  }

  @Override
  public Set<String> names() {
    return definitions.names();
  }

  @Override
  public @Nullable Solver solver(String name) {
    return Solvers.BY_NAME.get(name);
  }

  @Override
  public Set<String> solverNames() {
    return Solvers.BY_NAME.keySet();
  }
}
