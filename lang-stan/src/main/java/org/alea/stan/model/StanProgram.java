package org.alea.stan.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.alea.ad.model.Compiler;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.Declaration;
import org.alea.api.InputException;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.lowering.Unit;
import org.alea.stan.prediction.NewRows;
import org.alea.stan.types.Builtins;
import org.alea.stan.types.CheckedProgram;
import org.alea.stan.types.TypeChecker;

/** A checked Stan program that waits for its data. It is shared between threads. */
public final class StanProgram implements Program {
  private final CheckedProgram checked;
  private final Unit unit;

  /** The values of the inputs that a rewriting has added. */
  private final Data added;

  public StanProgram(CheckedProgram checked, Builtins libraries) {
    this(checked, libraries, Data.empty());
  }

  private StanProgram(CheckedProgram checked, Builtins libraries, Data added) {
    this.added = added;
    this.checked = checked;
    this.unit = new Unit(checked, libraries);
  }

  @Override
  public Model load(Data data, CompileSettings settings) {
    Data all = added.names().isEmpty() ? data : data.merge(added);
    Compiler compiler = new Compiler(settings);
    StanModel model = StanModel.load(unit, all, compiler, Optional.empty());
    try {
      return compiler.compile(model);
    } catch (InputException e) {
      if (model.missingOutcomes().isEmpty()) {
        throw e;
      }
      Compiler again = new Compiler(settings);
      return again.compile(StanModel.load(unit, all, again, Optional.ofNullable(e.getMessage())));
    }
  }

  @Override
  public Program forNewData(Data data, Supplier<Data> fitted) {
    Set<String> changed = Outline.names(checked.program().data());
    try {
      if (!Compiler.onDeepStack(() -> new NewRows(checked, changed)).isNeeded()) {
        return this;
      }
      Data old = fitted.get();
      changed.removeIf(name -> isSame(old.find(name), data.find(name)));
      NewRows rows = Compiler.onDeepStack(() -> new NewRows(checked, changed));
      if (!rows.isNeeded()) {
        return this;
      }
      Map<String, DataValue> values = new LinkedHashMap<>();
      rows.twinInputs().forEach((twin, name) -> values.put(twin, old.require(name)));
      return new StanProgram(
          Compiler.onDeepStack(() -> TypeChecker.check(rows.program(), libraries())),
          libraries(),
          Data.of(old.source(), values));
    } catch (StanException fault) {
      throw fault.asInput();
    }
  }

  /** An input that the fit did not have counts as unchanged: no parameter rests on it. */
  private static boolean isSame(Optional<DataValue> old, Optional<DataValue> now) {
    return old.isEmpty() || now.isEmpty() || old.get().agreesWith(now.get());
  }

  @Override
  public List<Declaration> inputs() {
    return new Outline(checked.program()).inputs();
  }

  @Override
  public List<Declaration> outputs() {
    return new Outline(checked.program()).outputs();
  }

  @Override
  public List<String> warnings() {
    return checked.warnings();
  }

  @Override
  public List<Path> includes() {
    return checked.program().includes();
  }

  @Override
  public boolean usesSeed() {
    List<Expression> draws = new ArrayList<>();
    for (Statement statement : checked.program().transformedData()) {
      Syntax.visit(
          statement,
          expression -> {
            if (expression instanceof Expression.Call call && call.name().endsWith("_rng")) {
              draws.add(call);
            }
          });
    }
    return !draws.isEmpty();
  }

  public CheckedProgram checked() {
    return checked;
  }

  public Builtins libraries() {
    return unit.libraries();
  }
}
