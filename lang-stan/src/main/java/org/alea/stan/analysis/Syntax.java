package org.alea.stan.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.Statement;
import org.jspecify.annotations.Nullable;

/** Walks over the syntax tree. */
public final class Syntax {
  private Syntax() {}

  /** The statements directly inside one. */
  public static List<Statement> children(Statement statement) {
    return switch (statement) {
      case Statement.Block block -> block.statements();
      case Statement.Profile profile -> List.of(profile.body());
      case Statement.If branch -> present(branch.then(), branch.otherwise());
      case Statement.While loop -> List.of(loop.body());
      case Statement.For loop -> List.of(loop.body());
      case Statement.ForEach loop -> List.of(loop.body());
      default -> List.of();
    };
  }

  /** The names of the variables that a statement, or any inside it, assigns. */
  public static Set<String> assigned(Statement statement) {
    Set<String> names = new HashSet<>();
    collectAssigned(statement, names);
    return names;
  }

  private static void collectAssigned(Statement statement, Set<String> names) {
    if (statement instanceof Statement.Assignment assignment) {
      collectTargets(assignment.target(), names);
    }
    for (Statement child : children(statement)) {
      collectAssigned(child, names);
    }
  }

  private static void collectTargets(Expression target, Set<String> names) {
    if (target instanceof Expression.TupleLiteral tuple) {
      for (Expression slot : tuple.slots()) {
        collectTargets(slot, names);
      }
    } else {
      names.add(Objects.requireNonNull(root(target)));
    }
  }

  /** The variable under any indices and projections, if there is one. */
  public static @Nullable String root(Expression expression) {
    return switch (expression) {
      case Expression.Variable variable -> variable.name();
      case Expression.Indexed indexed -> root(indexed.container());
      case Expression.Projection projection -> root(projection.tuple());
      default -> null;
    };
  }

  /** Whether an expression reads any of the variables. */
  public static boolean reads(Expression expression, Set<String> names) {
    if (expression instanceof Expression.Variable variable) {
      return names.contains(variable.name());
    }
    for (Expression operand : expression.children()) {
      if (reads(operand, names)) {
        return true;
      }
    }
    return false;
  }

  /** Visits every expression in a statement and in those inside it. */
  public static void visit(Statement statement, Consumer<Expression> visitor) {
    for (Expression expression : expressions(statement)) {
      visit(expression, visitor);
    }
    for (Statement child : children(statement)) {
      visit(child, visitor);
    }
  }

  public static void visit(Expression expression, Consumer<Expression> visitor) {
    visitor.accept(expression);
    for (Expression operand : expression.children()) {
      visit(operand, visitor);
    }
  }

  /** The expressions that a statement itself is written with. */
  public static List<Expression> expressions(Statement statement) {
    return switch (statement) {
      case Statement.Declaration it -> joined(expressions(it.type()), present(it.initial()));
      case Statement.Assignment it -> List.of(it.target(), it.value());
      case Statement.Call it -> List.of(it.call());
      case Statement.Tilde it ->
          joined(it.arguments(), present(it.outcome(), it.lower(), it.upper()));
      case Statement.TargetIncrement it -> List.of(it.value());
      case Statement.JacobianIncrement it -> List.of(it.value());
      case Statement.If it -> List.of(it.condition());
      case Statement.While it -> List.of(it.condition());
      case Statement.For it -> List.of(it.from(), it.to());
      case Statement.ForEach it -> List.of(it.container());
      case Statement.Return it -> present(it.value());
      case Statement.Print it -> printed(it.parts());
      case Statement.Reject it -> printed(it.parts());
      case Statement.FatalError it -> printed(it.parts());
      default -> List.of();
    };
  }

  /** The sizes of a type, outermost first; none for a tuple. */
  public static List<Expression> sizes(SizedType type) {
    return switch (type) {
      case SizedType.Basic basic -> basic.sizes();
      case SizedType.Array array -> joined(array.sizes(), sizes(array.element()));
      case SizedType.Tuple _ -> List.of();
    };
  }

  /** The sizes of a type, outermost first, and then its bounds. */
  public static List<Expression> expressions(SizedType type) {
    return switch (type) {
      case SizedType.Basic basic -> joined(basic.sizes(), expressions(basic.constraint()));
      case SizedType.Array array -> joined(array.sizes(), expressions(array.element()));
      case SizedType.Tuple tuple ->
          tuple.slots().stream().flatMap(slot -> expressions(slot).stream()).toList();
    };
  }

  private static List<Expression> expressions(Constraint constraint) {
    return switch (constraint) {
      case Constraint.Bounds bounds -> present(bounds.lower(), bounds.upper());
      case Constraint.Affine affine -> present(affine.offset(), affine.multiplier());
      default -> List.of();
    };
  }

  private static List<Expression> printed(List<Printable> parts) {
    List<Expression> values = new ArrayList<>();
    for (Printable part : parts) {
      if (part instanceof Printable.Value value) {
        values.add(value.expression());
      }
    }
    return values;
  }

  /** The statements of some blocks, one block after another. */
  public static List<Statement> concatenated(List<List<Statement>> blocks) {
    List<Statement> all = new ArrayList<>();
    blocks.forEach(all::addAll);
    return all;
  }

  /** The names of the variables that an expression reads. */
  public static Set<String> names(Expression expression) {
    Set<String> names = new HashSet<>();
    visit(
        expression,
        node -> {
          if (node instanceof Expression.Variable variable) {
            names.add(variable.name());
          }
        });
    return names;
  }

  /** A text that two expressions share exactly if they are written alike. */
  public static String key(Expression expression) {
    String head =
        switch (expression) {
          case Expression.IntLiteral it -> Integer.toString(it.value());
          case Expression.RealLiteral it -> Double.toString(it.value());
          case Expression.Variable it -> it.name();
          case Expression.Unary it -> it.operator().name();
          case Expression.Binary it -> it.operator().name();
          case Expression.Call it -> it.name();
          case Expression.Projection it -> "." + it.slot();
          case Expression.Indexed it -> it.indices().stream().map(Syntax::form).toList().toString();
          default -> expression.getClass().getSimpleName();
        };
    return head + expression.children().stream().map(Syntax::key).toList();
  }

  private static String form(Index index) {
    return index instanceof Index.Range range
        ? (range.from() == null ? "" : "i") + ":" + (range.to() == null ? "" : "i")
        : "i";
  }

  public static <T> List<T> joined(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  @SafeVarargs
  private static <T> List<T> present(@Nullable T... candidates) {
    List<T> present = new ArrayList<>();
    for (T candidate : candidates) {
      if (candidate != null) {
        present.add(candidate);
      }
    }
    return present;
  }
}
