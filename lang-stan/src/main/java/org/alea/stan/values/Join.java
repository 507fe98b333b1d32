package org.alea.stan.values;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;

/** A value that different branches give, each perhaps with other sizes. */
public final class Join {
  private final Code code;
  private final Type type;
  private final List<Part> parts = new ArrayList<>();

  /** One tensor of the value. */
  private static final class Part {
    final Type.Dense type;
    final Register scalar;
    final Buffer buffer;
    final List<Register> sizes = new ArrayList<>();
    final List<Expr> dims = new ArrayList<>();

    Part(Type.Dense type) {
      this.type = type;
      this.scalar = new Register("", type.isInteger());
      this.buffer = new Buffer("", type.isInteger(), Buffer.DYNAMIC);
      for (int i = 0; i < type.rank(); i++) {
        sizes.add(new Register("", true));
      }
    }
  }

  public Join(Code code, Type type) {
    this.code = code;
    this.type = type;
    Values.build(
        type,
        dense -> {
          parts.add(new Part(dense));
          return Tensor.of(Expr.of(0));
        });
  }

  /** Writes what must come before the branches. */
  public void declare() {
    for (Part part : parts) {
      for (Register register : part.type.rank() == 0 ? List.of(part.scalar) : part.sizes) {
        code.assign(register, Expr.of(0));
      }
      if (part.type.rank() > 0) {
        code.emit(new Stmt.Allocate(part.buffer, Expr.of(0)));
      }
    }
  }

  /** Writes the end of one branch. */
  public void set(Value value) {
    Iterator<Tensor> leaves = value.promote(type).leaves().iterator();
    for (Part part : parts) {
      Tensor leaf = leaves.next();
      if (leaf.rank() == 0) {
        code.assign(part.scalar, leaf.scalar());
        continue;
      }
      for (int i = 0; i < leaf.rank(); i++) {
        Expr dim = leaf.dim(i);
        code.assign(part.sizes.get(i), dim);
        if (part.dims.size() == i) {
          part.dims.add(dim);
        }
        if (!(dim instanceof Constant && dim.equals(part.dims.get(i)))) {
          part.dims.set(i, part.sizes.get(i));
        }
      }
      code.emit(new Stmt.Allocate(part.buffer, leaf.count()));
      code.copy(Tensor.stored(part.type, leaf.dims(), part.buffer, Expr.of(0)), leaf);
    }
  }

  /** The value after the branches, once all of them are written. */
  public Value value() {
    Iterator<Part> next = parts.iterator();
    return Values.build(
        type,
        dense -> {
          Part part = next.next();
          List<Expr> dims = List.copyOf(part.dims.isEmpty() ? part.sizes : part.dims);
          return dense.rank() == 0
              ? Tensor.of(part.scalar)
              : Tensor.stored(dense, dims, part.buffer, Expr.of(0));
        });
  }
}
