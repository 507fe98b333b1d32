package org.alea.stan.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Slice;
import org.alea.stan.analysis.Syntax;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.Index;
import org.alea.stan.values.Probe;
import org.alea.stan.values.Values;

/**
 * One pair of square brackets, on either side of an assignment. The indices are checked at once,
 * and the result is a view: each of its elements is an element of the container.
 */
final class Indexing {
  private final LoweringContext context;
  private final Code code;
  private final Expression.Indexed indexed;
  private final UnaryOperator<Tensor> guard;
  private final String name;

  /** What one index takes from its dimension, zero-based. */
  private sealed interface Selection {
    record One(Expr position) implements Selection {}

    record Run(Expr start, Expr count) implements Selection {}

    record Gather(Tensor oneBased) implements Selection {}
  }

  /** Takes a {@code guard} through which each index passes before it is used. */
  Indexing(LoweringContext context, Expression.Indexed indexed, UnaryOperator<Tensor> guard) {
    this.context = context;
    this.code = context.code;
    this.indexed = indexed;
    this.guard = guard;
    this.name = Objects.requireNonNullElse(Syntax.root(indexed), "an expression");
  }

  Value apply(Value container) {
    List<Expr> dims = container.leaves().getFirst().dims();
    List<Selection> selections = new ArrayList<>();
    int dropped = 0;
    for (Index index : indexed.indices()) {
      int position = selections.size();
      String label = dims.size() > 1 ? "dimension " + (position + 1) + " of " + name : name;
      Selection selection = select(index, label, dims.get(position));
      dropped += selection instanceof Selection.One ? 1 : 0;
      selections.add(selection);
    }
    return Values.map(container, -dropped, leaf -> view(leaf, selections));
  }

  private Selection select(Index index, String label, Expr size) {
    if (index instanceof Index.Range(var from, var to)) {
      Expr first = from == null ? Expr.of(1) : code.let(value(from).scalar());
      Expr last = to == null ? size : code.let(value(to).scalar());
      if (from == null && to == null) {
        return new Selection.Run(Expr.of(0), size);
      }
      code.require(
          last.lt(first).or(first.ge(Expr.of(1)).and(last.le(size))),
          "the range {}:{} is out of range for " + label + ": expected 1 to {}",
          first,
          last,
          size);
      return run(first, last, size);
    }
    Tensor value = value(((Index.Single) index).value());
    if (value.rank() == 0) {
      return new Selection.One(code.index(label, value.scalar(), size));
    }
    Tensor positions = Values.settle(code, value);
    code.loop(positions.dim(0), i -> code.index(label, positions.at(i), size));
    return new Selection.Gather(positions);
  }

  /** An empty range starts at 0, wherever its ends lie, so that its slice is within the buffer. */
  private static Selection run(Expr first, Expr last, Expr size) {
    Expr length = last.minus(first).plus(1);
    if (length instanceof Constant && length.intOr(0) > 0) {
      // A constant range that is too long has failed its check, and must not size any memory.
      boolean fits = length.intOr(0) <= size.intOr(Integer.MAX_VALUE);
      return new Selection.Run(first.minus(1), fits ? length : Expr.of(0));
    }
    Expr empty = last.lt(first);
    return new Selection.Run(
        Expr.select(empty, Expr.of(0), first.minus(1)), Expr.select(empty, Expr.of(0), length));
  }

  private Tensor value(Expression index) {
    return guard.apply(context.expressions.tensor(index));
  }

  private Tensor view(Tensor container, List<Selection> given) {
    List<Selection> selections = new ArrayList<>(given);
    List<Expr> dims = new ArrayList<>();
    List<Expr> starts = new ArrayList<>();
    boolean contiguous = true;
    for (int i = 0; i < container.rank(); i++) {
      if (i == selections.size()) {
        selections.add(new Selection.Run(Expr.of(0), container.dim(i)));
      }
      switch (selections.get(i)) {
        case Selection.One one -> {
          contiguous &= dims.isEmpty() || container.dim(i).is(1);
          starts.add(one.position());
        }
        case Selection.Run run -> {
          contiguous &= dims.isEmpty() || run.count().equals(container.dim(i));
          starts.add(run.start());
          dims.add(run.count());
        }
        case Selection.Gather gather -> {
          contiguous = false;
          dims.add(gather.oneBased().dim(0));
        }
      }
    }
    if (dims.isEmpty()) {
      return Tensor.of(container.at(starts.toArray(new Expr[0])));
    }
    Type.Dense type = typeOf(container.type(), selections);
    Slice storage = container.storage();
    if (contiguous && storage != null) {
      Expr start = Tensor.flatten(container.dims(), starts.toArray(new Expr[0]));
      return Tensor.stored(type, dims, storage.buffer(), storage.offset().plus(start));
    }
    Tensor source = isRepeated(container, selections) ? code.store(container) : container;
    return Tensor.lazy(type, dims, index -> source.at(locate(selections, index)));
  }

  /** Whether a gather might run a lazy container's statements many times for one element. */
  private boolean isRepeated(Tensor container, List<Selection> selections) {
    return container.storage() == null
        && selections.stream().anyMatch(Selection.Gather.class::isInstance)
        && !Probe.of(code, container).statements().isEmpty();
  }

  private static Expr[] locate(List<Selection> selections, Expr[] index) {
    Expr[] whole = new Expr[selections.size()];
    int next = 0;
    for (int i = 0; i < whole.length; i++) {
      whole[i] =
          switch (selections.get(i)) {
            case Selection.One one -> one.position();
            case Selection.Run run -> run.start().plus(index[next++]);
            case Selection.Gather gather -> gather.oneBased().at(index[next++]).minus(1);
          };
    }
    return whole;
  }

  private static Type.Dense typeOf(Type.Dense container, List<Selection> selections) {
    int rank = 0;
    for (int i = 0; i < container.arrayRank(); i++) {
      rank += selections.get(i) instanceof Selection.One ? 0 : 1;
    }
    Type.Element element = container.element();
    if (element.rank() > 0) {
      boolean rows = !(selections.get(container.arrayRank()) instanceof Selection.One);
      boolean columns = !(selections.getLast() instanceof Selection.One);
      if (rows != columns) {
        element = rows ? Type.Element.VECTOR : Type.Element.ROW_VECTOR;
      } else if (!rows) {
        element = Type.Element.REAL;
      }
    }
    return new Type.Dense(element, rank);
  }
}
