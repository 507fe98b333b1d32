package org.alea.stan.analysis;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.alea.api.Declaration;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/** What a program's declarations say before it has data. */
public final class Outline {
  private final Program program;
  private final Map<String, List<String>> sizes = new HashMap<>();

  /** For each variable that is used as an index, the size of the first dimension it indexes. */
  private final Map<String, String> indexed = new HashMap<>();

  public Outline(Program program) {
    this.program = program;
    List<Statement> all =
        Stream.of(
                program.data(),
                program.transformedData(),
                program.parameters(),
                program.transformedParameters(),
                program.model(),
                program.generatedQuantities())
            .flatMap(List::stream)
            .toList();
    declarations(all).forEach(each -> sizes.put(each.name(), sizes(each.type())));
    all.forEach(statement -> Syntax.visit(statement, this::noteIndices));
  }

  public List<Declaration> inputs() {
    return declarations(program.data()).map(each -> describe(each, Set.of())).toList();
  }

  public List<Declaration> outputs() {
    Dependence dependence =
        new Dependence(
            Syntax.concatenated(
                List.of(
                    program.transformedData(),
                    program.parameters(),
                    program.transformedParameters(),
                    program.generatedQuantities())));
    Set<String> inputs = names(program.data());
    // An integer parameter is drawn given all that the model reads.
    Set<String> integers =
        declarations(program.parameters())
            .filter(it -> it.type().unsized().base() == BaseType.INT)
            .map(Statement.Declaration::name)
            .collect(Collectors.toSet());
    return Stream.of(
            program.parameters(), program.transformedParameters(), program.generatedQuantities())
        .flatMap(Outline::declarations)
        .map(
            each -> {
              Set<String> reads = dependence.sources(List.of(each.name()));
              reads.addAll(
                  integers.contains(each.name()) || !Collections.disjoint(reads, integers)
                      ? inputs
                      : Set.of());
              reads.retainAll(inputs);
              return describe(each, reads);
            })
        .toList();
  }

  /** The variables that a block declares at its top level. */
  public static Set<String> names(List<Statement> block) {
    Set<String> names = new LinkedHashSet<>();
    declarations(block).forEach(each -> names.add(each.name()));
    return names;
  }

  public static Stream<Statement.Declaration> declarations(List<Statement> block) {
    return block.stream()
        .filter(Statement.Declaration.class::isInstance)
        .map(Statement.Declaration.class::cast);
  }

  private void noteIndices(Expression expression) {
    if (!(expression instanceof Expression.Indexed use)) {
      return;
    }
    List<String> dimensions = sizes.getOrDefault(name(use.container()), List.of());
    for (int i = 0; i < Math.min(dimensions.size(), use.indices().size()); i++) {
      if (use.indices().get(i) instanceof Index.Single single) {
        String root = Syntax.root(single.value());
        if (root != null) {
          indexed.putIfAbsent(root, dimensions.get(i));
        }
      }
    }
  }

  private Declaration describe(Statement.Declaration declaration, Set<String> reads) {
    String name = declaration.name();
    SizedType element =
        declaration.type() instanceof SizedType.Array array ? array.element() : declaration.type();
    Declaration.Kind kind = Declaration.Kind.OTHER;
    String levels = "";
    if (element instanceof SizedType.Basic basic) {
      Constraint.Bounds bounds =
          basic.constraint() instanceof Constraint.Bounds given
              ? given
              : new Constraint.Bounds(null, null);
      boolean fromOne = bounds.lower() instanceof Expression.IntLiteral lower && lower.value() == 1;
      if (basic.primitive() != BaseType.INT) {
        kind = Declaration.Kind.REAL;
      } else if (declaration.type() instanceof SizedType.Array
          && (fromOne || indexed.containsKey(name))) {
        kind = Declaration.Kind.INDEX;
        levels = bounds.upper() == null ? indexed.getOrDefault(name, "") : name(bounds.upper());
      } else {
        kind = Declaration.Kind.INTEGER;
      }
    }
    return new Declaration(name, kind, sizes(declaration.type()), levels, reads);
  }

  private static List<String> sizes(SizedType type) {
    return switch (type) {
      case SizedType.Basic basic -> basic.sizes().stream().map(Outline::name).toList();
      case SizedType.Array array ->
          Syntax.joined(array.sizes().stream().map(Outline::name).toList(), sizes(array.element()));
      case SizedType.Tuple _ -> List.of();
    };
  }

  private static String name(@Nullable Expression expression) {
    return expression instanceof Expression.Variable variable ? variable.name() : "";
  }
}
