package org.alea.ad.passes.table.columns;

import java.util.ArrayList;
import java.util.List;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;
import org.alea.ad.passes.table.terms.SumTable;
import org.alea.ad.run.Kernel;
import org.alea.math.simd.Columns;
import org.jspecify.annotations.Nullable;

/** A table compiled for the vector kernels, and the code that calls it. */
public final class VectorizedTable {
  private final ColumnProgram program;
  private final Columns kernels;
  private final Site site;

  public VectorizedTable(SumTable table, Columns kernels, Site site) {
    this(table, kernels, site, null);
  }

  /** For {@link #each}: the term is a value times the element of the seed that is the row's own. */
  public VectorizedTable(SumTable table, Columns kernels, Site site, @Nullable Buffer seed) {
    this.program = new ColumnProgram(table, kernels, seed);
    this.kernels = kernels;
    this.site = site;
  }

  /** About how many operations a gradient takes. */
  public long operations() {
    return program.operations();
  }

  /** Code that adds the whole table to a register. */
  public List<Stmt> addAll(Register total) {
    return call(total, () -> new TableKernel(program, kernels), List.of());
  }

  /** Code that adds the rows of a batch, in which this table's are numbered from {@code first}. */
  public List<Stmt> addBatch(Register total, Slice batch, int first) {
    return call(total, () -> new BatchKernel(program, kernels, first), List.of(batch));
  }

  /** Code that makes a buffer of each row's value. */
  public List<Stmt> each(Buffer seed, Buffer values) {
    int source = program.sources().stream().map(LookupSource::buffer).toList().indexOf(seed);
    List<Stmt> code = call(values, () -> new ElementKernel(program, kernels, source), List.of());
    code.addFirst(new Stmt.Allocate(seed, Expr.of(seed.length())));
    return code;
  }

  private List<Stmt> call(Register total, Kernel.Factory kernel, List<Slice> more) {
    Buffer sum = new Buffer("sum", false, 1);
    List<Stmt> code = call(sum, kernel, more);
    code.add(new Stmt.Assign(total, total.plus(sum.at(Expr.of(0)))));
    return code;
  }

  private List<Stmt> call(Buffer output, Kernel.Factory kernel, List<Slice> more) {
    List<Expr> values = program.inputs();
    Buffer uniforms = new Buffer("uniforms", false, values.size());
    List<Stmt> code = new ArrayList<>();
    code.add(new Stmt.Allocate(uniforms, Expr.of(values.size())));
    for (int k = 0; k < values.size(); k++) {
      code.add(new Stmt.Store(uniforms, Expr.of(k), values.get(k).toReal()));
    }
    List<Slice> inputs = new ArrayList<>(List.of(whole(uniforms)));
    program.sources().forEach(source -> inputs.add(whole(source.buffer())));
    inputs.addAll(more);
    code.add(
        new Stmt.Call(
            "table",
            kernel,
            List.of(),
            inputs,
            List.of(output),
            List.of(Expr.of(output.length())),
            Stmt.Effect.NONE,
            site));
    return code;
  }

  private static Slice whole(Buffer buffer) {
    return new Slice(buffer, Expr.of(0), Expr.of(buffer.length()));
  }
}
