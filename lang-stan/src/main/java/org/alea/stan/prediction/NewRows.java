package org.alea.stan.prediction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.alea.stan.analysis.Dependence;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Rewriting;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.types.CheckedProgram;

/** A program for new values of some inputs, whose centres, scales and bases stay the fit's. */
public final class NewRows {
  private final Program program;
  private final Findings findings;
  private final Set<String> changed;
  private final Set<String> parameters;
  private final Dependence dependence;
  private final Set<String> parameterSizes;
  private final Program rewritten;

  /** Rewrites a program for these inputs, whose values are not the fit's. */
  public NewRows(CheckedProgram checked, Set<String> changed) {
    program = checked.program();
    findings = new Findings(checked);
    this.changed = changed;
    parameters = Outline.names(program.parameters());
    dependence = new Dependence(statements(program, false));
    Set<String> sizes = new HashSet<>();
    Outline.declarations(program.parameters())
        .flatMap(each -> Syntax.sizes(each.type()).stream())
        .forEach(size -> sizes.addAll(Syntax.names(size)));
    parameterSizes = dependence.sources(sizes);
    rewritten = rewrite();
  }

  private static List<Statement> statements(Program program, boolean withGenerated) {
    return Syntax.concatenated(
        List.of(
            program.transformedData(),
            program.parameters(),
            program.transformedParameters(),
            program.model(),
            withGenerated ? program.generatedQuantities() : List.of()));
  }

  private Program rewrite() {
    Set<String> density =
        dependence.sources(Syntax.joined(List.copyOf(parameters), List.of(Dependence.TARGET)));
    // A program that only predicts has no model block to tell what its parameters rest on.
    LockStep scope = scope(dependence, name -> program.model().isEmpty() || density.contains(name));
    List<Statement> data = scope.block(program.transformedData());
    List<Statement> declared = new ArrayList<>();
    for (Statement parameter : program.parameters()) {
      // Bounds keep the meaning that they had, whatever they were computed from.
      Statement.Declaration own = (Statement.Declaration) parameter;
      List<Expression> sizes = Syntax.sizes(own.type());
      declared.add(
          Rewriting.parts(
              own,
              node -> sizes.contains(node) ? node : scope.summaries.rewrite(node, true),
              inner -> inner));
    }
    List<Statement> transformed = scope.block(program.transformedParameters());
    List<Statement> model = scope.block(program.model());
    findings.undecided.putAll(scope.undecided);

    LockStep outputs = scope(new Dependence(statements(program, true)), _ -> false);
    for (List<Statement> block :
        List.of(program.transformedData(), program.transformedParameters())) {
      outputs.summaries.twinned.addAll(Outline.names(block));
      Outline.declarations(block).forEach(outputs::declare);
    }
    List<Statement> generated = new ArrayList<>();
    program.generatedQuantities().forEach(each -> generated.add(outputs.alone(each, true)));
    findings.undecided.putAll(outputs.undecided);

    List<Statement> inputs = new ArrayList<>();
    for (Statement input : program.data()) {
      inputs.add(input);
      if (changed.contains(((Statement.Declaration) input).name())) {
        inputs.add(Twins.of(input, new HashSet<>(changed)));
      }
    }
    List<FunctionDefinition> functions = Syntax.joined(program.functions(), findings.functions);
    return pruned(
        new Program(
            functions, inputs, data, declared, transformed, model, generated, program.includes()));
  }

  private LockStep scope(Dependence reads, Predicate<String> fitted) {
    Set<String> sources = new HashSet<>();
    Set<String> sizeKeys = new HashSet<>();
    RowShapes shapes = new RowShapes(findings.checked, reads, sources, sizeKeys);
    for (Statement.Declaration input : Outline.declarations(program.data()).toList()) {
      List<Expression> sizes = Syntax.sizes(input.type());
      if (changed.contains(input.name()) && !sizes.isEmpty()) {
        int axis = Math.max(0, firstFree(sizes));
        shapes.setAxis(input.name(), axis);
        sources.add(input.name());
        sizeKeys.add(Syntax.key(sizes.get(axis)));
        for (String name : Syntax.names(sizes.get(axis))) {
          if (changed.contains(name) && !parameterSizes.contains(name)) {
            shapes.addCount(name);
            sources.add(name);
          }
        }
      }
    }
    LockStep scope = new LockStep(findings, shapes, reads, changed, fitted, parameters);
    scope.fix(parameterSizes);
    return scope;
  }

  /** The first of an input's sizes that no parameter has, or -1. */
  private int firstFree(List<Expression> sizes) {
    for (int i = 0; i < sizes.size(); i++) {
      if (!parameterSizes.containsAll(Syntax.names(sizes.get(i)))) {
        return i;
      }
    }
    return -1;
  }

  private Program pruned(Program whole) {
    List<Statement> all = Syntax.joined(whole.data(), statements(whole, true));
    Set<String> roots = new HashSet<>(findings.random);
    roots.add(Dependence.TARGET);
    Outline.names(all).stream().filter(name -> !Twins.isTwin(name)).forEach(roots::add);
    Set<String> needed = new Dependence(all).sources(roots);
    return new Program(
        whole.functions(),
        Twins.pruned(whole.data(), needed),
        Twins.pruned(whole.transformedData(), needed),
        whole.parameters(),
        Twins.pruned(whole.transformedParameters(), needed),
        Twins.pruned(whole.model(), needed),
        Twins.pruned(whole.generatedQuantities(), needed),
        whole.includes());
  }

  /** Whether the program as written would give its parameters another meaning. */
  public boolean isNeeded() {
    return !twinInputs().isEmpty() || !findings.undecided.isEmpty();
  }

  /**
   * The inputs that the program has gained, each with the name of the fit's value that it takes.
   */
  public Map<String, String> twinInputs() {
    Set<String> inputs = Outline.names(rewritten.data());
    Map<String, String> twins = new LinkedHashMap<>();
    changed.stream()
        .filter(name -> inputs.contains(Twins.of(name)))
        .forEach(name -> twins.put(Twins.of(name), name));
    return twins;
  }

  /**
   * The rewritten program.
   *
   * @throws StanException if a generated quantity rests on what has no meaning for new rows
   */
  public Program program() {
    List<Statement> blocks =
        Syntax.concatenated(
            List.of(
                program.transformedData(),
                program.transformedParameters(),
                program.generatedQuantities()));
    Set<String> generated = Outline.names(program.generatedQuantities());
    Set<String> read = new Dependence(blocks).sources(generated);
    Set<String> stillRead = new Dependence(statements(rewritten, true)).sources(generated);
    for (Map.Entry<String, Position> each : findings.undecided.entrySet()) {
      if (read.contains(each.getKey()) && stillRead.contains(each.getKey())) {
        throw new StanException(
            each.getValue(),
            "each row of '%s' depends on the other rows, or on chance,".formatted(each.getKey())
                + " so for new rows it would not mean what it did in the fit. Compute it outside"
                + " the program and pass it as data, or predict from a variable that does not need"
                + " it");
      }
    }
    return rewritten;
  }
}
