package org.alea.ad.views;

import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;

/** The terms of one sum so far, one for each row, and what belongs to no row. */
final class RowList {
  /** What a pointwise procedure computes. */
  enum Mode {
    /** How long each list gets, and no values. */
    COUNT,
    /** For each row, the place of its outcome in the data. */
    PLACES,
    VALUES
  }

  final Register count = new Register("count", true);
  final Register longest = new Register("longest", true);
  final Register rest = new Register("rest", false);
  final Buffer values;
  private final Code code;
  private final Mode mode;

  RowList(Code code, Mode mode, int capacity) {
    this.code = code;
    this.mode = mode;
    values = new Buffer("terms", false, capacity);
  }

  /** Writes what must run before any other use. */
  void declare() {
    code.emit(new Stmt.Allocate(values, Expr.of(values.length())));
    code.assign(longest, Expr.of(0));
    clear();
  }

  void clear() {
    code.assign(count, Expr.of(0));
    code.assign(rest, Expr.of(0.0));
  }

  void append(Expr value) {
    if (mode == Mode.COUNT) {
      code.assign(longest, longest.max(count.plus(1)));
    } else {
      code.require(
          count.lt(Expr.of(values.length())), "the number of observations depends on parameters");
      code.emit(new Stmt.Store(values, count, value.toReal()));
    }
    code.assign(count, count.plus(1));
  }

  void append(Expr weight, RowList other) {
    code.loop(
        code.let(other.count),
        i ->
            append(
                mode == Mode.VALUES ? weight.weighting(other.values.at(i)) : other.values.at(i)));
  }

  /** Adds another list to the rows from some place on if it is as long, and else appends it. */
  void merge(Expr from, Expr weight, RowList other) {
    code.when(
        other.count.eq(count.minus(from)),
        () ->
            update(from, i -> values.at(i).plus(weight.weighting(other.values.at(i.minus(from))))),
        () -> append(weight, other));
  }

  /** Shares a term among the rows from some place on, or makes a row of it if there are none. */
  void spread(Expr from, Expr term, Expr place) {
    code.when(
        count.gt(from),
        () -> {
          Expr share = code.let(term.over(count.minus(from)));
          update(from, i -> values.at(i).plus(share));
        },
        () -> append(mode == Mode.VALUES ? term : place));
  }

  /** Makes one row of those from some place on. */
  void collapse(Expr from) {
    code.when(
        count.gt(from),
        () -> {
          if (mode == Mode.VALUES) {
            Expr total = code.sum(count.minus(from), i -> values.at(from.plus(i)));
            code.emit(new Stmt.Store(values, from, total));
          }
          code.assign(count, from.plus(1));
        });
  }

  /** Multiplies every row, and the rest. */
  void scale(Expr weight) {
    if (!weight.is(1)) {
      update(Expr.of(0), i -> weight.weighting(values.at(i)));
      code.assign(rest, weight.weighting(rest));
    }
  }

  private void update(Expr from, UnaryOperator<Expr> value) {
    if (mode == Mode.VALUES) {
      code.loop(
          code.let(from),
          code.let(count),
          i -> code.emit(new Stmt.Store(values, i, value.apply(i))));
    }
  }
}
