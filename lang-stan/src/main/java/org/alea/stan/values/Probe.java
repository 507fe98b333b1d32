package org.alea.stan.values;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/**
 * The code for one element of a tensor, written on trial to see what it reads.
 *
 * @param index where the element is: a counter for each dimension
 */
public record Probe(List<Expr> index, List<Stmt> statements, Expr element) {
  public static Probe of(Code code, Tensor tensor) {
    Expr[] index = new Expr[tensor.rank()];
    for (int i = 0; i < index.length; i++) {
      index[i] = new Index(Expr.of(0), tensor.dim(i));
    }
    Expr[] element = new Expr[1];
    List<Stmt> statements = code.capture(() -> element[0] = tensor.at(index));
    return new Probe(List.of(index), statements, element[0]);
  }

  /** Whether the tensor depends on nothing but data and loop counters. */
  public boolean isStatic() {
    return statements.isEmpty() && element.isStatic();
  }

  /** Whether an element costs no more to compute again than to keep. */
  public boolean isCheap() {
    Expr bare = element instanceof Apply apply && apply.is(Op.TO_REAL) ? apply.operand(0) : element;
    return isStatic() || (statements.isEmpty() && !(bare instanceof Apply));
  }

  /** Whether the element reads a location, other than by a load that is {@code harmless}. */
  public boolean reads(Location location, Predicate<Load> harmless) {
    Search search = new Search(location, harmless);
    return search.inExpression(element) || search.inStatements(statements);
  }

  /** Whether an expression can be evaluated even where the program would not reach it. */
  public static boolean isSafe(Expr expression) {
    return isSafe(expression, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  private static boolean isSafe(Expr expression, Set<Expr> seen) {
    if (expression instanceof Load load && !load.isSafe()) {
      return false;
    }
    for (Expr operand : expression.operands()) {
      if (seen.add(operand) && !isSafe(operand, seen)) {
        return false;
      }
    }
    return true;
  }

  private static final class Search {
    private final Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Location location;
    private final Predicate<Load> harmless;

    Search(Location location, Predicate<Load> harmless) {
      this.location = location;
      this.harmless = harmless;
    }

    boolean inExpression(Expr expression) {
      if (expression.isStatic() || !seen.add(expression)) {
        return false;
      }
      return (expression instanceof Register register && location.equals(register))
          || (expression instanceof Load load
              && load.buffer().equals(location)
              && !harmless.test(load))
          || inExpressions(expression.operands());
    }

    boolean inExpressions(List<Expr> expressions) {
      for (Expr expression : expressions) {
        if (inExpression(expression)) {
          return true;
        }
      }
      return false;
    }

    boolean inStatements(List<Stmt> statements) {
      for (Stmt statement : statements) {
        if (inStatement(statement)) {
          return true;
        }
      }
      return false;
    }

    private boolean inStatement(Stmt statement) {
      return switch (statement) {
        case Stmt.Assign it -> inExpression(it.value());
        case Stmt.Store it -> inExpression(it.position()) || inExpression(it.value());
        case Stmt.Allocate it -> inExpression(it.length());
        case Stmt.For it ->
            inExpression(it.from()) || inExpression(it.until()) || inStatements(it.body());
        case Stmt.While it -> inStatements(it.body());
        case Stmt.Factor it -> inStatements(it.body());
        case Stmt.If it ->
            inExpression(it.condition()) || inStatements(it.then()) || inStatements(it.otherwise());
        case Stmt.Check it -> inExpression(it.condition());
        case Stmt.Accumulate it -> inExpression(it.term());
        case Stmt.Save _, Stmt.Restore _, Stmt.Pullback _ -> true;
        case Stmt.Call it ->
            inExpressions(it.numbers()) || it.inputs().stream().anyMatch(this::inSlice);
      };
    }

    private boolean inSlice(Slice slice) {
      return slice.buffer().equals(location) || inExpression(slice.offset());
    }
  }
}
