package org.alea.stan.tools;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.stan.analysis.Outline;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.model.StanProgram;

/** What {@code stanc --info} prints. */
public final class ProgramInfo {
  private ProgramInfo() {}

  /** The JSON tree of a checked Stan program. */
  public static Map<String, Object> of(org.alea.api.Program checked) {
    Program program = ((StanProgram) checked).checked().program();
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("inputs", variables(program.data()));
    tree.put("parameters", variables(program.parameters()));
    tree.put("transformed parameters", variables(program.transformedParameters()));
    tree.put("generated quantities", variables(program.generatedQuantities()));
    Set<String> called = new TreeSet<>();
    Stream.of(
            program.data(),
            program.transformedData(),
            program.parameters(),
            program.transformedParameters(),
            program.model(),
            program.generatedQuantities())
        .flatMap(List::stream)
        .forEach(statement -> collect(statement, checked, called));
    program.functions().stream()
        .flatMap(it -> Stream.ofNullable(it.body()))
        .forEach(body -> collect(body, checked, called));
    program
        .functions()
        .forEach(it -> called.removeAll(List.of(it.name(), it.name().replace("_lp", "_lup"))));
    Map<Boolean, List<String>> split =
        called.stream()
            .collect(Collectors.partitioningBy(name -> name.matches(".*_(lu?p[dm]f|lc?cdf|cdf)")));
    tree.put("functions", split.getOrDefault(false, List.of()));
    tree.put("distributions", split.getOrDefault(true, List.of()));
    tree.put("included_files", program.includes().stream().map(Path::toString).toList());
    return tree;
  }

  private static void collect(
      Statement statement, org.alea.api.Program checked, Set<String> called) {
    if (statement instanceof Statement.Tilde tilde) {
      StanProgram program = (StanProgram) checked;
      boolean discrete =
          program.libraries().has(tilde.distribution() + "_lpmf")
              || program.checked().program().functions().stream()
                  .anyMatch(it -> it.name().equals(tilde.distribution() + "_lpmf"));
      called.add(tilde.distribution() + (discrete ? "_lupmf" : "_lupdf"));
    }
    for (Expression expression : Syntax.expressions(statement)) {
      Syntax.visit(
          expression,
          node -> {
            if (node instanceof Expression.Call call) {
              called.add(call.name());
            }
          });
    }
    Syntax.children(statement).forEach(child -> collect(child, checked, called));
  }

  private static Map<String, Object> variables(List<Statement> block) {
    Map<String, Object> variables = new LinkedHashMap<>();
    Outline.declarations(block).forEach(it -> variables.put(it.name(), type(it.type().unsized())));
    return variables;
  }

  private static Map<String, Object> type(UnsizedType type) {
    UnsizedType base = type.base();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(
        "type",
        base instanceof UnsizedType.Tuple tuple
            ? tuple.slots().stream().map(ProgramInfo::type).toList()
            : base == BaseType.INT ? "int" : "real");
    int own =
        base == BaseType.MATRIX
            ? 2
            : base == BaseType.VECTOR || base == BaseType.ROW_VECTOR ? 1 : 0;
    fields.put("dimensions", type.dimensions() + own);
    return fields;
  }
}
