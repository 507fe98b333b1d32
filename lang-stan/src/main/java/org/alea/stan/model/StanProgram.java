package org.alea.stan.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.ad.model.Compiler;
import org.alea.api.CompileSettings;
import org.alea.api.Data;
import org.alea.api.Declaration;
import org.alea.api.Model;
import org.alea.api.Program;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Statement;
import org.alea.stan.lowering.Unit;
import org.alea.stan.types.Builtins;
import org.alea.stan.types.CheckedProgram;

/** A checked Stan program that waits for its data. It is shared between threads. */
public final class StanProgram implements Program {
  private final CheckedProgram checked;
  private final Unit unit;

  public StanProgram(CheckedProgram checked, Builtins libraries) {
    this.checked = checked;
    this.unit = new Unit(checked, libraries);
  }

  @Override
  public Model load(Data data, CompileSettings settings) {
    Compiler compiler = new Compiler(settings);
    return compiler.compile(StanModel.load(unit, data, compiler));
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
