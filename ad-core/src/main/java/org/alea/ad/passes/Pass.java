package org.alea.ad.passes;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Procedure;
import org.alea.ad.passes.table.TableStep;

/** One pass of the compiler, under the name by which users disable it. */
public sealed interface Pass {
  String name();

  /** Rewrites a model's density, given a function that runs a procedure without inputs. */
  record OfDensity(
      String name, BiFunction<Procedure, Function<Procedure, List<Buffer>>, Procedure> rewrite)
      implements Pass {}

  /** Adds a step to the way that the density's term tables are made. */
  record OfTables(String name, TableStep step) implements Pass {}

  /** Rewrites every procedure just before it is differentiated. */
  record OfProcedures(String name, UnaryOperator<Procedure> rewrite) implements Pass {}

  /** A choice that is made inside another part of the compiler, which asks for it by this value. */
  record Choice(String name) implements Pass {}
}
