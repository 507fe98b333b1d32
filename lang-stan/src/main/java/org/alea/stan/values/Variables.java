package org.alea.stan.values;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Slice;

/**
 * The variables of one block or one call of a function. Stan has no shadowing, so a name needs no
 * scope: a later declaration replaces one that has ended.
 */
public final class Variables {
  private final Code code;
  private final Map<String, Value> constants;
  private final Map<String, Value> values = new HashMap<>();
  private final Set<String> mutable = new HashSet<>();
  private final Map<Location, String> owners = new HashMap<>();

  public Variables(Code code, Map<String, Value> constants) {
    this.code = code;
    this.constants = constants;
  }

  public Value get(String name) {
    Value value = values.get(name);
    return value != null ? value : Objects.requireNonNull(constants.get(name), name);
  }

  /** Whether the variable has memory of its own that assignments write. */
  public boolean isMutable(String name) {
    return mutable.contains(name);
  }

  /** Gives a name to a value that does not change while the name is in scope. */
  public void bind(String name, Value value) {
    values.put(name, value);
    mutable.remove(name);
  }

  /**
   * Declares a variable that is never assigned again. It is the value itself, and no copy, unless
   * that reads a variable which is {@code assigned} while this one is in scope.
   */
  public void fix(String name, Value value, Predicate<String> assigned) {
    bind(name, Values.map(value, leaf -> fix(name, leaf, assigned)));
  }

  private Tensor fix(String name, Tensor tensor, Predicate<String> assigned) {
    if (tensor.rank() == 0) {
      return Tensor.of(fix(name, tensor.scalar(), assigned));
    }
    List<Expr> dims = new ArrayList<>();
    for (Expr dim : tensor.dims()) {
      dims.add(fix("", dim, assigned));
    }
    Slice storage = tensor.storage();
    if (storage != null && !changes(storage.buffer(), assigned)) {
      Expr offset = fix("", storage.offset(), assigned);
      return Tensor.stored(tensor.type(), dims, storage.buffer(), offset);
    }
    if (storage == null && Probe.of(code, tensor).isStatic()) {
      return Tensor.lazy(tensor.type(), dims, tensor::at);
    }
    return copy(name, tensor);
  }

  private Expr fix(String name, Expr scalar, Predicate<String> assigned) {
    if (scalar.isStatic() || (scalar instanceof Register held && !changes(held, assigned))) {
      return scalar;
    }
    // An integer keeps what is known of its range, which decides index checks.
    return scalar.isInteger() ? code.let(scalar) : code.variable(name, scalar);
  }

  private boolean changes(Location location, Predicate<String> assigned) {
    String owner = owners.get(location);
    return owner != null && assigned.test(owner);
  }

  /** Declares a variable with memory of its own: a register or a buffer for each tensor. */
  public void allocate(String name, Value initial) {
    Value storage =
        Values.map(
            initial,
            leaf ->
                leaf.rank() == 0
                    ? Tensor.of(code.variable(name, leaf.scalar()))
                    : copy(name, leaf));
    for (Tensor leaf : storage.leaves()) {
      owners.put(location(leaf), name);
    }
    values.put(name, storage);
    mutable.add(name);
  }

  /** The memory of one tensor of a mutable variable. */
  public static Location location(Tensor leaf) {
    Slice storage = leaf.storage();
    return storage != null ? storage.buffer() : (Register) leaf.scalar();
  }

  private Tensor copy(String name, Tensor source) {
    Tensor copy = code.allocate(name, source.type(), source.dims());
    code.copy(copy, source);
    return copy;
  }
}
