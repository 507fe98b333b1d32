package org.alea.ad.define.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tolerance;
import org.alea.ad.ir.Expr;

/** A variable, or the part of it at some zero-based indices, as a message names it. */
record Subject(Code code, String name, List<Expr> index) {

  Subject(Code code, String name) {
    this(code, name, List.of());
  }

  Subject at(Expr... more) {
    List<Expr> longer = new ArrayList<>(index);
    Collections.addAll(longer, more);
    return new Subject(code, name, longer);
  }

  /** Rejects unless the condition holds. The complaint follows the subject's name. */
  void expect(Expr condition, String complaint, Expr... values) {
    List<Expr> shown = new ArrayList<>();
    for (Expr position : index) {
      shown.add(position.plus(1));
    }
    Collections.addAll(shown, values);
    String holes = String.join(", ", Collections.nCopies(index.size(), "{}"));
    String message = name + (index.isEmpty() ? "" : "[" + holes + "]") + " " + complaint;
    code.rejectUnless(condition, message, shown.toArray(new Expr[0]));
  }

  /** As {@link #expect}, for a value that must be within the tolerance of another. */
  void expectNear(Expr found, Expr wanted, String complaint) {
    expect(Tolerance.near(found, wanted), complaint, found, wanted);
  }

  /** As {@link #expect}, for terms that must sum to zero. The sum follows the values shown. */
  void expectZeroSum(Expr count, UnaryOperator<Expr> term, String complaint, Expr... values) {
    Expr sum = code.sum(count, term);
    Expr size = code.sum(count, i -> term.apply(i).abs());
    Expr[] shown = Arrays.copyOf(values, values.length + 1);
    shown[values.length] = sum;
    expect(Tolerance.near(sum, Expr.of(0), size), complaint, shown);
  }
}
