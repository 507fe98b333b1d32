package org.alea.tck;

import java.util.List;
import java.util.Map;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Evaluator;
import org.alea.api.Model;
import org.alea.api.ModelProvider;
import org.alea.api.Variable;
import org.alea.tck.checks.Contracts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sound model inherits the contract and passes; each fault is caught. */
class ModelContractTest extends ModelContract {
  @Override
  protected ModelProvider plugin() {
    return new Provider("none");
  }

  @Override
  protected Data data() {
    return Data.of("test", Map.of("centre", DataValue.of(0.5)));
  }

  @ParameterizedTest
  @CsvSource({"sign, has the gradient", "state, same answers", "column, every column"})
  void aBrokenModelFails(String fault, String clause) {
    Outcomes.assertFails(clause, Contracts.of(new Provider(fault), registry(), data()));
  }

  /** Its name is its fault. */
  private record Provider(String name) implements ModelProvider {
    @Override
    public Model load(Data data, CompileSettings settings) {
      return new Normal(name, data.require("centre").reals()[0]);
    }
  }

  private record Normal(String fault, double centre) implements Model {
    @Override
    public int dimension() {
      return 1;
    }

    @Override
    public List<Variable> variables() {
      return List.of(Variable.of("x", Variable.Role.PARAMETER, fault.equals("column") ? 2 : 1));
    }

    @Override
    public Evaluator open(boolean jacobian) {
      double[] total = {0};
      return (position, gradient) -> {
        double z = position[0] - centre;
        gradient[0] = fault.equals("sign") ? z : -z;
        total[0] = (fault.equals("state") ? total[0] : 0) - z * z / 2;
        return total[0];
      };
    }
  }
}
