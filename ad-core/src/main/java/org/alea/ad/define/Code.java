package org.alea.ad.define;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Messages;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.run.Failure;
import org.alea.ad.run.Kernel;
import org.jspecify.annotations.Nullable;

/** Writes the statements of one procedure, in order. Indices here are zero-based. */
public final class Code {
  /** The most elements that one container can hold. */
  public static final int MAX_ELEMENTS = Integer.MAX_VALUE - 8;

  /** The name of each register that {@link #sumOfRows} adds to. */
  public static final String ROWS = "rows";

  private final Register target = new Register("target", false);
  private List<Stmt> block = new ArrayList<>();
  private Site site = Site.NONE;
  private boolean keepsFactors;
  private Factor.@Nullable Library library;

  public Code() {
    assign(target, Expr.of(0.0));
  }

  /** Everything written so far. */
  public List<Stmt> statements() {
    return List.copyOf(block);
  }

  /** The site that the next checks, calls and terms carry. */
  public Site site() {
    return site;
  }

  public void setSite(Site site) {
    this.site = site;
  }

  public void emit(Stmt statement) {
    block.add(statement);
  }

  /** The statements that {@code body} writes, which are kept out of the procedure. */
  public List<Stmt> capture(Runnable body) {
    List<Stmt> outer = block;
    block = new ArrayList<>();
    try {
      body.run();
      return List.copyOf(block);
    } finally {
      block = outer;
    }
  }

  // Variables

  /** The log density so far. A program that reads it midway gets no term tables. */
  public Expr target() {
    return target;
  }

  public void addToTarget(Expr term, Stmt.Role role) {
    emit(new Stmt.Accumulate(target, term.toReal(), role, site));
  }

  /** Whether {@link #factor} keeps a statement for each factor, as a model's density does. */
  public void keepFactors(boolean keep) {
    keepsFactors = keep;
  }

  /** Writes the code of a density or a CDF, and returns its value. */
  public Expr factor(Factor meaning, Supplier<Expr> code) {
    if (!keepsFactors) {
      return code.get();
    }
    Factor.Library outer = library;
    library = meaning.library();
    Expr[] value = new Expr[1];
    List<Stmt> body;
    try {
      body = new ArrayList<>(capture(() -> value[0] = code.get()));
    } finally {
      library = outer;
    }
    Register result = new Register("", false);
    body.add(new Stmt.Assign(result, value[0].toReal()));
    emit(new Stmt.Factor(meaning, result, body));
    return result;
  }

  /** As {@link #factor}, for a density that another one of the library's is written with. */
  public Expr innerFactor(String family, List<Value> arguments, Supplier<Expr> code) {
    return library == null
        ? code.get()
        : factor(
            new Factor(family, Factor.Kind.DENSITY, arguments, null, null, site, library), code);
  }

  /** A new variable, of the kind of its first value. */
  public Register variable(String name, Expr initial) {
    Register register = new Register(name, initial.isInteger());
    assign(register, initial);
    return register;
  }

  public void assign(Register register, Expr value) {
    emit(new Stmt.Assign(register, convert(value, register.isInteger())));
  }

  /** The value as it is now, safe from later changes to whatever it reads. */
  public Expr let(Expr value) {
    if (value.isStatic()) {
      return value;
    }
    Register register = new Register(value);
    assign(register, value);
    return register;
  }

  /** New memory. Every element must be {@link #set} before it is read. */
  public Tensor allocate(String name, Type.Dense type, List<Expr> dims) {
    List<Expr> sizes = dims.stream().map(this::let).toList();
    Buffer buffer = buffer(name, type, sizes);
    emit(new Stmt.Allocate(buffer, Tensor.product(sizes)));
    return Tensor.stored(type, sizes, buffer, Expr.of(0));
  }

  Buffer buffer(String name, Type.Dense type, List<Expr> dims) {
    Expr count = Expr.of(1.0);
    for (Expr dim : dims) {
      count = count.times(dim);
    }
    String tooLarge =
        (name.isEmpty() ? "a " + type : name) + " would have {} elements; the limit is {}";
    if (count instanceof Constant known && known.value() > MAX_ELEMENTS) {
      throw Failure.error(Messages.fill(tooLarge, known.value(), MAX_ELEMENTS)).at(site);
    }
    if (dims.size() > 1) {
      require(count.le(Expr.of(MAX_ELEMENTS)), tooLarge, count, Expr.of(MAX_ELEMENTS));
    }
    return new Buffer(name, type.isInteger(), Math.max(count.intOr(-1), Buffer.DYNAMIC));
  }

  /** Writes one element of a stored tensor. */
  public void set(Tensor destination, Expr value, Expr... index) {
    Slice slice = Objects.requireNonNull(destination.storage());
    Expr position = slice.offset().plus(Tensor.flatten(destination.dims(), index));
    emit(new Stmt.Store(slice.buffer(), position, convert(value, slice.buffer().isInteger())));
  }

  /** Writes every element of a stored tensor. The source may read it only at the same index. */
  public void copy(Tensor destination, Tensor source) {
    forEach(destination.dims(), index -> set(destination, source.at(index), index));
  }

  /** The tensor itself if it is stored, and otherwise a stored copy. */
  public Tensor store(Tensor tensor) {
    return tensor.storage() != null ? tensor : copyOf(tensor);
  }

  /** A stored copy, which later writes to the original leave alone. */
  public Tensor copyOf(Tensor tensor) {
    Tensor copy = allocate("", tensor.type(), tensor.dims());
    copy(copy, tensor);
    return copy;
  }

  private static Expr convert(Expr value, boolean integer) {
    if (integer && !value.isInteger()) {
      throw new IllegalArgumentException("a real for an integer variable");
    }
    return integer ? value : value.toReal();
  }

  // Control

  /** Runs the body for 0 up to, and not including, {@code until}. */
  public void loop(Expr until, Consumer<Expr> body) {
    loop(Expr.of(0), until, body);
  }

  /** The body is written once, or not at all if the range is known to be empty. */
  public void loop(Expr from, Expr until, Consumer<Expr> body) {
    if (until.le(from).is(1)) {
      return;
    }
    if (until.minus(from).is(1)) {
      body.accept(let(from));
      return;
    }
    Index index = new Index(from, until);
    List<Stmt> statements = capture(() -> body.accept(index));
    if (!statements.isEmpty()) {
      emit(new Stmt.For(index, from, until, statements));
    }
  }

  /** Nested loops over every index of the sizes, in row-major order. */
  public void forEach(List<Expr> dims, Consumer<Expr[]> body) {
    forEach(dims, new Expr[dims.size()], 0, body);
  }

  private void forEach(List<Expr> dims, Expr[] index, int depth, Consumer<Expr[]> body) {
    if (depth == index.length) {
      body.accept(index.clone());
      return;
    }
    loop(
        dims.get(depth),
        i -> {
          index[depth] = i;
          forEach(dims, index, depth + 1, body);
        });
  }

  /** Runs the body for as long as the integer register, which the body sets, is not 0. */
  public void repeatWhile(Register condition, Runnable body) {
    emit(new Stmt.While(condition, capture(body)));
  }

  public void when(Expr condition, Runnable then) {
    when(condition, then, () -> {});
  }

  /** Only the branch that is taken is written, where the condition is known. */
  public void when(Expr condition, Runnable then, Runnable otherwise) {
    Expr truth = condition.truth();
    if (truth instanceof Constant) {
      (truth.is(1) ? then : otherwise).run();
      return;
    }
    List<Stmt> first = capture(then);
    List<Stmt> second = capture(otherwise);
    if (!first.isEmpty() || !second.isEmpty()) {
      emit(new Stmt.If(truth, first, second));
    }
  }

  /** Like {@link Expr#select}, but the branch that is not taken does not run. */
  public Expr choose(Expr condition, Supplier<Expr> then, Supplier<Expr> otherwise) {
    Expr truth = condition.truth();
    if (truth instanceof Constant) {
      return (truth.is(1) ? then : otherwise).get();
    }
    Expr[] values = new Expr[2];
    List<Stmt> first = new ArrayList<>(capture(() -> values[0] = then.get()));
    List<Stmt> second = new ArrayList<>(capture(() -> values[1] = otherwise.get()));
    Register result = new Register("", values[0].isInteger() && values[1].isInteger());
    first.add(new Stmt.Assign(result, convert(values[0], result.isInteger())));
    second.add(new Stmt.Assign(result, convert(values[1], result.isInteger())));
    emit(new Stmt.If(truth, first, second));
    return result;
  }

  /** The real sum of terms, in the form that term tables see through. */
  public Expr sum(Expr count, UnaryOperator<Expr> term) {
    return fold(count, Expr.of(0.0), (total, i) -> total.plus(term.apply(i)));
  }

  /** As {@link #sum(Expr, UnaryOperator)}, where each term is the density of one observation. */
  public Expr sumOfRows(Expr count, UnaryOperator<Expr> term) {
    Register total = variable(ROWS, Expr.of(0.0));
    loop(count, i -> assign(total, total.plus(term.apply(i))));
    return total;
  }

  /** The real sum of a term for every index of the sizes. */
  public Expr sum(List<Expr> dims, Tensor.Elements term) {
    if (dims.isEmpty()) {
      return term.at(new Expr[0]).toReal();
    }
    Register total = variable("", Expr.of(0.0));
    forEach(dims, index -> assign(total, total.plus(term.at(index))));
    return total;
  }

  /** Applies {@code step} to the value so far and each index in turn. */
  public Expr fold(Expr count, Expr initial, BinaryOperator<Expr> step) {
    Register state = variable("", initial);
    loop(count, i -> assign(state, step.apply(state, i)));
    return state;
  }

  // Checks. Each {} of a message shows one of the values.

  /** The program is wrong unless the condition holds: for sizes and indices. */
  public void require(Expr condition, String message, Expr... values) {
    check(Stmt.Severity.ERROR, condition, message, values);
  }

  /** The point is rejected unless the condition holds: for a function's domain. */
  public void rejectUnless(Expr condition, String message, Expr... values) {
    check(Stmt.Severity.REJECT, condition, message, values);
  }

  /** A check that the data already decide costs nothing. */
  public void check(Stmt.Severity severity, Expr condition, String message, Expr... values) {
    Expr truth = condition.truth();
    if (!truth.is(1)) {
      emit(new Stmt.Check(truth, severity, message, List.of(values), site));
    }
  }

  /** Requires equal sizes, and returns the one that is better known. */
  public Expr sameSize(String function, Expr first, Expr second) {
    require(first.eq(second), function + ": the sizes {} and {} must be equal", first, second);
    return second instanceof Constant && !(first instanceof Constant) ? second : first;
  }

  /** Requires equal sizes in every dimension, and returns them. */
  public List<Expr> sameDims(String function, Tensor first, Tensor second) {
    List<Expr> dims = new ArrayList<>();
    for (int i = 0; i < first.rank(); i++) {
      dims.add(sameSize(function, first.dim(i), second.dim(i)));
    }
    return dims;
  }

  /** Requires a one-based index to be within a size, and returns it zero-based. */
  public Expr index(String container, Expr oneBased, Expr size) {
    require(
        oneBased.ge(Expr.of(1)).and(oneBased.le(size)),
        "index {} is out of range for " + container + ": expected 1 to {}",
        oneBased,
        size);
    return oneBased.minus(1);
  }

  // Kernels

  /** Starts a call of a kernel, which {@link KernelCall#run} writes. */
  public KernelCall call(String name, Kernel.Factory kernel) {
    return new KernelCall(this, name, kernel);
  }
}
