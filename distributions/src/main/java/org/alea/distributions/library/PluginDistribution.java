package org.alea.distributions.library;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.ad.define.Code;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Messages;
import org.alea.ad.ir.Primitive;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.api.DistributionKernel;
import org.alea.api.InputException;
import org.alea.distributions.definition.Domain;
import org.alea.distributions.definition.Form;
import org.alea.distributions.definition.Parameter;
import org.alea.distributions.definition.Univariate;
import org.alea.distributions.formulas.TailPrimitives;

/** A plugin's kernel as a definition: one primitive for its value, and one for each partial. */
final class PluginDistribution extends Univariate {
  private final DistributionKernel kernel;
  private final Primitive logDensity;
  private final Primitive lowerTail;
  private final Primitive upperTail;

  PluginDistribution(DistributionKernel kernel) {
    super(kernel.name(), domains(kernel).getFirst(), parameters(domains(kernel)));
    this.kernel = kernel;
    logDensity = primitive(name(), new KernelCalls(kernel::logDensity));
    lowerTail =
        primitive(name() + "_lcdf", new KernelCalls((x, by) -> kernel.logTail(x, false, by)));
    upperTail =
        primitive(name() + "_lccdf", new KernelCalls((x, by) -> kernel.logTail(x, true, by)));
  }

  private Primitive primitive(String function, KernelCalls calls) {
    int count = kernel.arguments().size();
    Primitive[] partials = new Primitive[count];
    for (int i = 0; i < count; i++) {
      int by = i;
      partials[i] =
          Primitive.nary(function + "_by_" + i, x -> calls.partial(x, by), Primitive.DIFFERENCED);
    }
    return Primitive.nary(function, calls::value, TailPrimitives.of(partials));
  }

  private static List<Domain> domains(DistributionKernel kernel) {
    if (kernel.arguments().isEmpty()) {
      throw new InputException("the distribution '" + kernel.name() + "' declares no outcome");
    }
    return kernel.arguments().stream()
        .map(type -> type == DistributionKernel.Argument.INT ? Domain.INTEGER : Domain.NUMBER)
        .toList();
  }

  private static Parameter[] parameters(List<Domain> domains) {
    Parameter[] parameters = new Parameter[domains.size() - 1];
    Arrays.setAll(parameters, i -> new Parameter("parameter " + (i + 1), domains.get(i + 1)));
    return parameters;
  }

  @Override
  public boolean offers(Form form) {
    return form.isDensity()
        || (form.isCumulative() && kernel.hasCdf())
        || (form == Form.GENERATOR && kernel.canSample());
  }

  @Override
  protected Expr term(Expr y, Expr[] p) {
    return logDensity.of(arguments(y, p));
  }

  @Override
  public void checkDensity(Code code, String function, Expr y, Expr[] p) {
    Stmt.Message reason = values -> function + ": " + violation(values);
    code.emit(
        new Stmt.Check(
            term(y, p).isNumber(),
            Stmt.Severity.REJECT_NON_FINITE,
            reason,
            List.of(arguments(y, p)),
            code.site()));
  }

  @Override
  protected Expr tail(Expr y, Expr[] p, boolean upper) {
    return (upper ? upperTail : lowerTail).of(arguments(y, p));
  }

  @Override
  public double draw(RandomGenerator random, double[] p) {
    double outcome = kernel.sample(p.clone(), random);
    if (Double.isNaN(outcome)) {
      throw Failure.rejection(name() + "_rng: the parameters " + list(p) + " are not valid");
    }
    return outcome;
  }

  private String violation(double[] arguments) {
    String reason = kernel.violation(arguments.clone()).orElse("the log density is nan");
    return reason + "; the arguments are " + list(arguments);
  }

  private static String list(double[] values) {
    return Arrays.stream(values).mapToObj(Messages::number).collect(Collectors.joining(", "));
  }

  private static Expr[] arguments(Expr y, Expr[] p) {
    return Stream.concat(Stream.of(y), Arrays.stream(p)).toArray(Expr[]::new);
  }
}
