package org.alea.spark;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.alea.api.Data;
import org.alea.api.Evaluator;
import org.alea.api.Explanation;
import org.alea.api.Explanation.Term;
import org.alea.api.Model;
import org.alea.api.Variable;

/**
 * A model whose density is a weighted sum of those of subsets of its rows.
 *
 * @param sample the program on a few rows, which gives the outputs that read none
 * @param rowVariables the outputs that are left out
 * @param parts the densities
 * @param engine the name of the gradient engine
 * @param notes where the work is done, and what is left out
 * @param operationsPerGradient see {@link Model}
 */
record SplitModel(
    Model sample,
    Set<String> rowVariables,
    List<WeightedSum.Part> parts,
    String engine,
    List<String> notes,
    long operationsPerGradient)
    implements Model, Explanation {
  @Override
  public int dimension() {
    return sample.dimension();
  }

  @Override
  public List<Variable> variables() {
    return sample.variables().stream().filter(each -> !rowVariables.contains(each.name())).toList();
  }

  @Override
  public String coordinateName(int coordinate) {
    return sample.coordinateName(coordinate);
  }

  @Override
  public List<Term> terms() {
    return List.of();
  }

  @Override
  public Evaluator open(boolean jacobian) {
    return new Split(new WeightedSum(parts, dimension(), jacobian), sample.open(jacobian), this);
  }

  private static final class Split implements Evaluator {
    private final Evaluator density;
    private final Evaluator sample;
    private final SplitModel model;
    private final double[] outputs;
    private Evaluator latest;

    Split(Evaluator density, Evaluator sample, SplitModel model) {
      this.density = density;
      this.sample = sample;
      this.model = model;
      outputs = new double[model.sample.variables().stream().mapToInt(Variable::size).sum()];
      latest = density;
    }

    @Override
    public double logDensityGradient(double[] position, double[] gradient) {
      latest = density;
      return density.logDensityGradient(position, gradient);
    }

    @Override
    public String rejection(double[] position) {
      return latest.rejection(position);
    }

    @Override
    public boolean outputs(double[] position, RandomGenerator random, double[] values) {
      latest = sample;
      boolean whole = sample.outputs(position, random, outputs);
      int from = 0;
      int to = 0;
      for (Variable variable : model.sample.variables()) {
        if (!model.rowVariables.contains(variable.name())) {
          System.arraycopy(outputs, from, values, to, variable.size());
          to += variable.size();
        }
        from += variable.size();
      }
      return whole;
    }

    @Override
    public void unconstrain(Data values, double[] position) {
      sample.unconstrain(values, position);
    }

    @Override
    public void close() {
      density.close();
      sample.close();
    }
  }
}
