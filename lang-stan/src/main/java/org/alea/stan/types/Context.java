package org.alea.stan.types;

import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Suffix;
import org.jspecify.annotations.Nullable;

/**
 * Where a piece of code stands, and so what it may do.
 *
 * @param inLoop whether {@code break} and {@code continue} have a loop to act on
 * @param inSize whether this is a size of a block's variable, which must be known from the data
 */
record Context(Block block, @Nullable FunctionDefinition function, boolean inLoop, boolean inSize) {

  Context loop() {
    return new Context(block, function, true, inSize);
  }

  Context size() {
    return new Context(block, function, inLoop, true);
  }

  /** Refuses a call whose suffix does not belong here. */
  void permitCall(Position position, String name) {
    if (name.endsWith("_lp")) {
      permitTargetAccess(position, name);
    } else if (name.endsWith("_jacobian")) {
      permitJacobian(position, name);
    } else if (name.endsWith("_rng")) {
      require(!inSize, position, name, "outside the sizes of a block's variables");
      require(
          block == Block.TRANSFORMED_DATA || block == Block.GENERATED_QUANTITIES || within("_rng"),
          position,
          name,
          "in transformed data, in generated quantities and in functions whose names end in _rng");
    } else if (Suffix.isUnnormalized(name)) {
      require(
          block == Block.MODEL || within("_lpdf") || within("_lpmf"),
          position,
          name,
          "in the model block and in functions whose names end in _lpdf or _lpmf");
    }
  }

  void permitTargetIncrement(Position position, String what) {
    require(
        block == Block.MODEL || within("_lp"),
        position,
        what,
        "in the model block and in functions whose names end in _lp");
  }

  void permitTargetAccess(Position position, String what) {
    require(
        block == Block.MODEL || block == Block.TRANSFORMED_PARAMETERS || within("_lp"),
        position,
        what,
        "in the model block, in transformed parameters and in functions whose names end in _lp");
  }

  void permitJacobian(Position position, String what) {
    require(
        block == Block.TRANSFORMED_PARAMETERS || within("_jacobian"),
        position,
        what,
        "in transformed parameters and in functions whose names end in _jacobian");
  }

  private boolean within(String suffix) {
    return function != null && function.name().endsWith(suffix);
  }

  private static void require(boolean allowed, Position position, String what, String where) {
    if (!allowed) {
      throw new StanException(position, what + " may be used only " + where);
    }
  }
}
