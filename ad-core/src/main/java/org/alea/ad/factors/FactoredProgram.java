package org.alea.ad.factors;

import java.util.List;
import java.util.Map;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.constraint.Structure;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.analysis.Graphs;
import org.alea.ad.ir.analysis.Stmts;
import org.jspecify.annotations.Nullable;

/**
 * A density whose factors are still statements.
 *
 * @param code what wrote it, and can write more of the same values; used under its own lock
 * @param density has one input, and stores the target last
 * @param dataSizes the sizes of each variable of the data, by its buffer, where they are known
 * @param integers those that are still to be summed out
 */
public record FactoredProgram(
    Code code,
    Procedure density,
    List<Parameter> parameters,
    Map<Buffer, int[]> dataSizes,
    List<IntegerParameter> integers) {
  /** How a program is lowered. */
  public enum Form {
    /** As it runs: data folds into numbers, and {@code ~} drops constants. */
    PLAIN,
    /** With {@linkplain Buffer#traced traced} data. */
    TRACED,
    /** With traced data and every constant. */
    NORMALIZED,
    /** The same, reading the parameters' columns of a draw in place of a position. */
    CONSTRAINED
  }

  /**
   * One tensor of the parameters.
   *
   * @param from where its part of the input starts
   * @param until where that ends
   * @param lower its bound; infinite if it has none, and NaN if that is not one fixed number
   * @param upper the same
   * @param structure what ties its elements together, if anything
   * @param value as the program reads it
   */
  public record Parameter(
      String name,
      Site site,
      int from,
      int until,
      double lower,
      double upper,
      @Nullable Structure structure,
      Tensor value) {
    /** The number that a bound is, by the rule above. */
    public static double bound(@Nullable Tensor bound, double absent) {
      if (bound == null) {
        return absent;
      }
      Expr folded =
          bound.rank() > 0
              ? null
              : Graphs.rewriting(
                      node ->
                          node instanceof Load it ? it.buffer().untraced().at(it.position()) : node)
                  .apply(bound.scalar());
      return folded instanceof Constant number ? number.value() : Double.NaN;
    }
  }

  /** Ends the writing of a density, with the statement that stores the target. */
  public static FactoredProgram finish(
      Code code, Buffer input, List<Parameter> parameters, Map<Buffer, int[]> dataSizes) {
    code.keepFactors(false);
    Buffer result = new Buffer("lp", false, 1);
    code.emit(new Stmt.Allocate(result, Expr.of(1)));
    code.emit(new Stmt.Store(result, Expr.of(0), code.target()));
    Procedure density =
        new Procedure("density", List.of(input), List.of(result)).define(code.statements());
    return new FactoredProgram(code, density, List.copyOf(parameters), dataSizes, List.of());
  }

  public Buffer input() {
    return density.inputs().getFirst();
  }

  public List<Stmt> body() {
    return density.body();
  }

  public FactoredProgram withBody(List<Stmt> body) {
    return new FactoredProgram(code, density.withBody(body), parameters, dataSizes, integers);
  }

  public FactoredProgram withIntegers(List<IntegerParameter> others) {
    return new FactoredProgram(code, density, parameters, dataSizes, others);
  }

  /** The statements that {@code writer} adds to the code, which stays as it is. */
  public List<Stmt> write(Runnable writer) {
    synchronized (code) {
      return code.capture(writer);
    }
  }

  /** The density as plain code. */
  public Procedure expanded() {
    return density.withBody(expand(body()));
  }

  /** Each factor replaced by its code, and traced data by data that folds. */
  public List<Stmt> expand(List<Stmt> block) {
    List<Stmt> plain =
        Stmts.replace(block, each -> each instanceof Stmt.Factor it ? it.body() : List.of(each));
    return dataSizes.isEmpty() ? plain : Stmts.reading(plain, Buffer::untraced);
  }
}
