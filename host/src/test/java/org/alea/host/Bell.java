package org.alea.host;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.ModelProvider;
import org.alea.api.Variable;

/**
 * The model {@code java:bell}: x and y are unit normals around the datum {@code centre}. Its
 * generated quantities are a unit normal z, and the matrix [[11, 12, 13], [21, 22, 23]].
 */
public final class Bell implements ModelProvider {
  /** How often it was compiled. */
  public final AtomicInteger loads = new AtomicInteger();

  /** Sees each point before it is evaluated, and may throw. */
  public volatile Consumer<double[]> observer = _ -> {};

  /** Points with x above this are rejected. */
  public volatile double wall = Double.POSITIVE_INFINITY;

  @Override
  public String name() {
    return "bell";
  }

  @Override
  public Model load(Data data, CompileSettings settings) {
    loads.incrementAndGet();
    double centre = data.find("centre").orElse(DataValue.of(0)).reals()[0];
    return new Model() {
      @Override
      public int dimension() {
        return 2;
      }

      @Override
      public List<Variable> variables() {
        return List.of(
            Variable.of("x", Variable.Role.PARAMETER),
            Variable.of("y", Variable.Role.PARAMETER),
            Variable.of("z", Variable.Role.GENERATED),
            Variable.of("m", Variable.Role.GENERATED, 2, 3));
      }

      @Override
      public Evaluator open(boolean jacobian) {
        return new Density(centre);
      }
    };
  }

  private final class Density implements Evaluator {
    private final double centre;

    Density(double centre) {
      this.centre = centre;
    }

    @Override
    public double logDensityGradient(double[] position, double[] gradient) {
      observer.accept(position);
      gradient[0] = centre - position[0];
      gradient[1] = centre - position[1];
      double lp = -0.5 * (gradient[0] * gradient[0] + gradient[1] * gradient[1]);
      return position[0] > wall ? Double.NEGATIVE_INFINITY : lp;
    }

    @Override
    public String rejection(double[] position) {
      return "x is past the wall";
    }

    @Override
    public boolean outputs(double[] position, RandomGenerator random, double[] values) {
      double[] all = {position[0], position[1], random.nextGaussian(), 11, 21, 12, 22, 13, 23};
      System.arraycopy(all, 0, values, 0, all.length);
      return true;
    }

    @Override
    public void unconstrain(Data values, double[] position) {
      values.find("x").ifPresent(x -> position[0] = x.reals()[0]);
      values.find("y").ifPresent(y -> position[1] = y.reals()[0]);
    }
  }
}
