package org.alea.stan.types;

import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.SizedType;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.types.Scope.Role;
import org.jspecify.annotations.Nullable;

/** Checks declarations: sizes, constraints and initial values. */
final class DeclarationChecker {
  private final Environment environment;
  private final ExpressionChecker expressions;

  DeclarationChecker(Environment environment, ExpressionChecker expressions) {
    this.environment = environment;
    this.expressions = expressions;
  }

  void check(Statement.Declaration declaration, Role role, Context context) {
    Block block = context.block();
    UnsizedType type = declaration.type().unsized();
    checkSizes(declaration.type(), role == Role.BLOCK_VARIABLE ? context.size() : context);
    checkConstraints(declaration.type(), 0, context);
    boolean continuous = block == Block.PARAMETERS || block == Block.TRANSFORMED_PARAMETERS;
    if (role == Role.BLOCK_VARIABLE && block == Block.PARAMETERS && type.base() == BaseType.INT) {
      if (Syntax.expressions(declaration.type()).size() - Syntax.sizes(declaration.type()).size()
          < 2) {
        throw new StanException(
            declaration.position(),
            "the integer parameter \"%s\" is summed out, so it needs both bounds, as in int<lower=0, upper=20>"
                .formatted(declaration.name()));
      }
      checkConstraints(declaration.type(), 0, context.size());
      environment.hasIntegerParameters = true;
    } else if (role == Role.BLOCK_VARIABLE
        && continuous
        && holdsInt(type)
        && !(environment.hasIntegerParameters && block != Block.PARAMETERS)) {
      throw new StanException(
          declaration.position(),
          "%s cannot hold integers, but \"%s\" is %s".formatted(block, declaration.name(), type));
    }
    Typed typed = new Typed(type, block.holdsData());
    environment.scope.declare(
        declaration.name(), new Scope.Symbol(declaration.position(), typed, block, role));
    Expression initial = declaration.initial();
    if (initial != null) {
      UnsizedType value = expressions.check(initial, context).type();
      if (!Promotion.allows(value, type)) {
        throw AssignmentChecker.mismatch(initial, "\"" + declaration.name() + "\"", type, value);
      }
      if (reads(initial, declaration.name())) {
        environment.findings.warn(
            declaration.position(),
            "the initial value of \"" + declaration.name() + "\" reads it before it is set");
      }
    }
  }

  private static boolean reads(Expression expression, String name) {
    for (Expression child : expression.children()) {
      if (reads(child, name)) {
        return true;
      }
    }
    return expression instanceof Expression.Variable variable && variable.name().equals(name);
  }

  private static boolean holdsInt(UnsizedType type) {
    return type.base() instanceof UnsizedType.Tuple tuple
        ? tuple.slots().stream().anyMatch(DeclarationChecker::holdsInt)
        : type.base() == BaseType.INT;
  }

  private void checkSizes(SizedType type, Context context) {
    switch (type) {
      case SizedType.Basic basic ->
          basic.sizes().forEach(size -> expressions.checkInt(size, "a size", context));
      case SizedType.Array array -> {
        array.sizes().forEach(size -> expressions.checkInt(size, "a size", context));
        checkSizes(array.element(), context);
      }
      case SizedType.Tuple tuple -> tuple.slots().forEach(slot -> checkSizes(slot, context));
    }
  }

  /** {@code dimensions} counts the arrays around {@code type}, up to the nearest tuple. */
  private void checkConstraints(SizedType type, int dimensions, Context context) {
    switch (type) {
      case SizedType.Array array ->
          checkConstraints(array.element(), array.sizes().size(), context);
      case SizedType.Tuple tuple ->
          tuple.slots().forEach(slot -> checkConstraints(slot, 0, context));
      case SizedType.Basic basic -> {
        UnsizedType whole = basic.primitive().inArray(dimensions);
        if (basic.constraint() instanceof Constraint.Bounds bounds) {
          checkSetting(bounds.lower(), "lower bound", whole, context);
          checkSetting(bounds.upper(), "upper bound", whole, context);
        } else if (basic.constraint() instanceof Constraint.Affine affine) {
          checkSetting(affine.offset(), "offset", whole, context);
          checkSetting(affine.multiplier(), "multiplier", whole, context);
        }
      }
    }
  }

  private void checkSetting(
      @Nullable Expression setting, String role, UnsizedType whole, Context context) {
    if (setting == null) {
      return;
    }
    UnsizedType found = expressions.check(setting, context).type();
    UnsizedType scalar = whole == BaseType.INT ? BaseType.INT : BaseType.REAL;
    if (!found.equals(whole) && !Promotion.allows(found, scalar)) {
      String expected = whole.equals(scalar) ? scalar.toString() : "a scalar or " + whole;
      throw new StanException(
          setting.position(), "expected " + expected + " as the " + role + ", but found " + found);
    }
  }
}
