package org.alea.stan.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's function.
 *
 * @param result null for {@code void}
 * @param body null for a forward declaration, which a definition repeats
 */
public record FunctionDefinition(
    Position position,
    @Nullable UnsizedType result,
    String name,
    List<Parameter> parameters,
    Statement.@Nullable Block body) {

  /** A formal parameter; {@code dataOnly} if it has the {@code data} qualifier. */
  public record Parameter(Position position, boolean dataOnly, UnsizedType type, String name) {}
}
