package org.alea.functions.solvers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.alea.ad.define.Call;
import org.alea.ad.define.SolverLibrary;
import org.alea.ad.define.SolverLibrary.Solver;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.math.solvers.BackwardDifferences;
import org.alea.math.solvers.DormandPrince;
import org.alea.math.solvers.OdeSolver;
import org.alea.math.solvers.Sensitivities;

/** Stan's solvers under their present and their older names, with Stan's default tolerances. */
public final class Solvers {
  private static final List<Double> RUNGE_KUTTA = List.of(1e-6, 1e-6, 1e6);
  private static final List<Double> MULTISTEP = List.of(1e-10, 1e-10, 1e8);
  private static final List<Double> ROOT = List.of(1e-10, 1e-6, 200.0);
  private static final List<Double> INTEGRAL = List.of(0x1p-26);

  /** Every solver. */
  public static final Map<String, Solver> BY_NAME = table();

  private Solvers() {}

  private static Map<String, Solver> table() {
    Solver explicit = (call, f) -> ode(call, f, DormandPrince::new, RUNGE_KUTTA);
    Solver precise = (call, f) -> ode(call, f, DormandPrince::new, MULTISTEP);
    Solver stiff = (call, f) -> ode(call, f, BackwardDifferences::new, MULTISTEP);
    Map<String, Solver> table = new HashMap<>();
    for (String suffix : List.of("", "_tol")) {
      table.put("ode_rk45" + suffix, explicit);
      table.put("ode_ckrk" + suffix, explicit);
      table.put("ode_adams" + suffix, precise);
      table.put("ode_bdf" + suffix, stiff);
      table.put("solve_newton" + suffix, Solvers::root);
      table.put("solve_powell" + suffix, Solvers::root);
    }
    table.put("integrate_ode", explicit);
    table.put("integrate_ode_rk45", explicit);
    table.put("integrate_ode_adams", precise);
    table.put("integrate_ode_bdf", stiff);
    table.put("algebra_solver", Solvers::root);
    table.put("algebra_solver_newton", Solvers::root);
    table.put("integrate_1d", Solvers::integral);
    return Map.copyOf(table);
  }

  private static Value ode(
      Call call,
      SolverLibrary.Callback f,
      Function<Sensitivities, OdeSolver> method,
      List<Double> defaults) {
    String name = call.name();
    Tensor state = call.tensor(0).toReal();
    Tensor times = call.tensor(2).toReal();
    call.code().require(state.count().gt(Expr.of(0)), name + ": the initial state is empty");
    call.code().require(times.count().gt(Expr.of(0)), name + ": there are no output times");
    Trailing trailing = Trailing.of(call, 3, defaults);
    Closure closure = new Closure(call, f, state, (t, y) -> List.of(t, y), trailing.forwarded());
    Type.Dense type = state.type().withArrayRank(state.type().arrayRank() + 1);
    return call.code()
        .call(name, () -> new OdeKernel(name, closure.procedure(), method))
        .rejecting()
        .numbers(trailing.controls())
        .inputs(state, call.tensor(1).toReal(), times)
        .inputs(closure.captured())
        .run(type, times.count(), state.count());
  }

  private static Value root(Call call, SolverLibrary.Callback f) {
    String name = call.name();
    Tensor guess = call.tensor(0);
    Trailing trailing = Trailing.of(call, 1, ROOT);
    Closure closure = new Closure(call, f, guess, (_, y) -> List.of(y), trailing.forwarded());
    return call.code()
        .call(name, () -> new RootKernel(name, closure.procedure()))
        .rejecting()
        .numbers(trailing.controls())
        .inputs(guess)
        .inputs(closure.captured())
        .run(Type.VECTOR, guess.count());
  }

  private static Value integral(Call call, SolverLibrary.Callback f) {
    String name = call.name();
    Trailing trailing = Trailing.of(call, 2, INTEGRAL);
    Closure closure =
        new Closure(
            call,
            f,
            Tensor.of(Expr.of(0.0)),
            (x, xc) -> List.of(x, Tensor.of(xc.scalar().detach())),
            trailing.forwarded());
    return call.code()
        .call(name, () -> new IntegralKernel(name, closure.procedure()))
        .rejecting()
        .numbers(trailing.controls())
        .inputs(call.tensor(0).toReal(), call.tensor(1).toReal())
        .inputs(closure.captured())
        .run(Type.REAL);
  }

  /**
   * The arguments after those that state the problem. The older functions hand on theta, x_r and
   * x_i, and may then have controls; the newer have controls first, if they end in _tol.
   */
  private record Trailing(List<Value> forwarded, List<Expr> settings) {
    private static final int OLD_FORWARDED = 3;

    static Trailing of(Call call, int first, List<Double> defaults) {
      List<Value> rest = call.arguments().subList(first, call.arguments().size());
      boolean old = call.name().startsWith("integrate_") || call.name().startsWith("algebra_");
      int cut = old ? OLD_FORWARDED : call.name().endsWith("_tol") ? defaults.size() : 0;
      List<Value> head = rest.subList(0, cut);
      List<Value> tail = rest.subList(cut, rest.size());
      List<Value> given = old ? tail : head;
      List<Expr> settings = new ArrayList<>();
      for (int i = 0; i < defaults.size(); i++) {
        settings.add(given.isEmpty() ? Expr.of(defaults.get(i)) : ((Tensor) given.get(i)).scalar());
      }
      return new Trailing(old ? head : tail, settings);
    }

    Expr[] controls() {
      return settings.toArray(new Expr[0]);
    }
  }
}
