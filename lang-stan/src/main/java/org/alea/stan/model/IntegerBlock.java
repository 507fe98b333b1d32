package org.alea.stan.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.alea.ad.define.Tensor;
import org.alea.ad.factors.IntegerParameter;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Site;
import org.alea.stan.ast.Constraint;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.lowering.LoweringContext;

/** The integer parameters, which lie in buffers of their own. */
final class IntegerBlock {
  private final List<IntegerParameter> parameters = new ArrayList<>();
  private final Map<String, Tensor> values = new LinkedHashMap<>();

  /** Takes one whose bounds the data decides. */
  void add(Statement.Declaration declaration, Tensor shape, Constants constants) {
    Constraint.Bounds bounds =
        (Constraint.Bounds) DeclaredTensor.of(declaration).getFirst().constraint();
    int count = shape.count().intOr(0);
    List<int[]> ends = new ArrayList<>();
    for (Expression bound :
        List.of(Objects.requireNonNull(bounds.lower()), Objects.requireNonNull(bounds.upper()))) {
      Tensor end =
          (Tensor) constants.fold(context -> List.of(context.expressions.tensor(bound))).getFirst();
      if (!end.type().isInteger() || (end.rank() > 0 && !end.dims().equals(shape.dims()))) {
        throw new StanException(
            bound.position(),
            "expected an integer, or one for each element, as a bound of " + declaration.name());
      }
      ends.add(
          IntStream.range(0, count)
              .map(i -> (end.rank() == 0 ? end.scalar() : end.flat(Expr.of(i))).intOr(0))
              .toArray());
    }
    Buffer buffer = new Buffer(declaration.name(), true, count);
    Site site = new Site(declaration.position().file(), declaration.position().line());
    if (count > 0) {
      parameters.add(
          new IntegerParameter(declaration.name(), site, buffer, ends.getFirst(), ends.getLast()));
    }
    values.put(
        declaration.name(),
        shape.rank() == 0
            ? Tensor.of(buffer.at(Expr.of(0)))
            : Tensor.stored(
                shape.type(),
                shape.dims(),
                count > 0 ? buffer : Buffer.of("", new int[0]),
                Expr.of(0)));
  }

  List<IntegerParameter> parameters() {
    return parameters;
  }

  void declare(LoweringContext context) {
    values.forEach(context.variables::bind);
  }
}
