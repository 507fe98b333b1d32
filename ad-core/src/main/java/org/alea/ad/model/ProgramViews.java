package org.alea.ad.model;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.ad.engine.DeepStack;
import org.alea.ad.factors.Classification;
import org.alea.ad.factors.FactoredProgram;
import org.alea.ad.factors.FactoredProgram.Form;
import org.alea.ad.factors.TopLevel;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Stmt;
import org.alea.ad.marginalize.Marginalization;
import org.alea.ad.views.PointwiseView;
import org.alea.ad.views.ReplicateView;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Views;

/** The views of a compiled program, each derived when it is first asked for. */
final class ProgramViews implements Views {
  private static final Pattern ROLE =
      Pattern.compile("\\s*(\\d{1,9})\\s*=\\s*(prior|likelihood)\\s*");

  private final ProgramModel model;
  private final LoweredModel lowered;
  private final Compiler compiler;
  private final Map<Form, Lazy<Classification>> classified = new EnumMap<>(Form.class);
  private final Map<List<Object>, Lazy<Model>> parts = new ConcurrentHashMap<>();
  private final Lazy<Pointwise> pointwise;
  private final Lazy<Replicates> replicates;
  private final Lazy<Replicates> simulations;
  private final Lazy<ProgramPriorSampler.Procedures> priorDraws;

  ProgramViews(ProgramModel model, LoweredModel lowered, Compiler compiler) {
    this.model = model;
    this.lowered = lowered;
    this.compiler = compiler;
    for (Form form : Form.values()) {
      classified.put(form, new Lazy<>(() -> classify(form)));
    }
    pointwise =
        new Lazy<>(
            () ->
                new ProgramPointwise(
                    model,
                    compiler,
                    new PointwiseView(likelihood(Form.NORMALIZED), compiler::run)));
    replicates = new Lazy<>(() -> replicates(model.completion()::integerDraws));
    simulations = new Lazy<>(() -> replicates(position -> integersOfPrior().draws(position)));
    priorDraws = new Lazy<>(() -> new ProgramPriorSampler.Procedures(prior(Form.CONSTRAINED)));
  }

  private Replicates replicates(Function<Buffer, List<Stmt>> integers) {
    return new ProgramReplicates(model, lowered, new ReplicateView(observations()), integers);
  }

  /** The likelihood as it is written, with every constant. */
  FactoredProgram observations() {
    return only(Stmt.Role.LIKELIHOOD, Form.NORMALIZED);
  }

  private Marginalization integersOfPrior() {
    return new Marginalization(only(Stmt.Role.PRIOR, Form.NORMALIZED));
  }

  private FactoredProgram prior(Form form) {
    return DeepStack.call(() -> model.completion().summed(only(Stmt.Role.PRIOR, form)));
  }

  private FactoredProgram likelihood(Form form) {
    FactoredProgram alone = only(Stmt.Role.LIKELIHOOD, form);
    return DeepStack.call(
        () ->
            alone.integers().isEmpty()
                ? model.completion().observed(alone)
                : new Marginalization(model.completion().observed(classification(form).program()))
                    .likelihood());
  }

  private Classification classify(Form form) {
    Map<Integer, Stmt.Role> given = new HashMap<>();
    String text = compiler.settings().options().get(ROLES);
    for (String item : text.isBlank() ? new String[0] : text.split(",", -1)) {
      Matcher parts = ROLE.matcher(item);
      if (!parts.matches()) {
        throw new InputException(
            "option 'role': expected LINE=prior or LINE=likelihood, found '" + item + "'");
      }
      given.put(
          Integer.valueOf(parts.group(1)),
          Stmt.Role.valueOf(parts.group(2).toUpperCase(Locale.ROOT)));
    }
    return new Classification(lowered.density(form), given);
  }

  Classification classification(Form form) {
    return Objects.requireNonNull(classified.get(form)).get();
  }

  private FactoredProgram only(Stmt.Role role, Form form) {
    return DeepStack.call(() -> classification(form).only(role));
  }

  @Override
  public List<Statement> statements() {
    return classification(Form.NORMALIZED).statements();
  }

  @Override
  public Model prior(boolean constants) {
    return part(Stmt.Role.PRIOR, constants);
  }

  @Override
  public Model likelihood(boolean constants) {
    return part(Stmt.Role.LIKELIHOOD, constants);
  }

  private Model part(Stmt.Role role, boolean constants) {
    Supplier<Model> part =
        () ->
            role == Stmt.Role.PRIOR
                ? derived(this::prior, constants, true)
                : derived(this::likelihood, constants, false);
    return parts.computeIfAbsent(List.of(role, constants), _ -> new Lazy<>(part)).get();
  }

  /** Takes the density in each form that has traced data. */
  private Model derived(
      Function<Form, FactoredProgram> density, boolean constants, boolean ofPrior) {
    Form own = constants ? Form.NORMALIZED : Form.TRACED;
    Supplier<Procedure> outputs =
        ofPrior ? () -> model.completion().outputs(this::integersOfPrior) : model::outputs;
    return new ProgramModel(
        new PartOfModel(
            lowered,
            form -> density.apply(form == Form.PLAIN || form == Form.TRACED ? own : form),
            outputs),
        compiler,
        model.linker());
  }

  @Override
  public Model topLevelPrior() {
    return derived(
        form ->
            DeepStack.call(
                () ->
                    model
                        .completion()
                        .summed(
                            TopLevel.of(
                                only(Stmt.Role.PRIOR, form), classification(form).program()))),
        false,
        false);
  }

  @Override
  public Replicates simulations() {
    return lowered.integers().isEmpty() ? replicates() : simulations.get();
  }

  @Override
  public Pointwise pointwise() {
    return pointwise.get();
  }

  @Override
  public Replicates replicates() {
    return replicates.get();
  }

  @Override
  public PriorSampler priorSampler() {
    return new ProgramPriorSampler(model, priorDraws.get());
  }
}
