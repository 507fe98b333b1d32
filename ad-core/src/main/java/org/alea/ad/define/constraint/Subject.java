package org.alea.ad.define.constraint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.ir.Expr;

/** A variable, or the part of it at some zero-based indices, as a message names it. */
record Subject(Code code, String name, List<Expr> index) {
  /** How far a sum, a norm or a symmetry may be from exact, as in Stan. */
  static final double TOLERANCE = 1e-8;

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
    expect(found.minus(wanted).abs().le(Expr.of(TOLERANCE)), complaint, found, wanted);
  }
}
