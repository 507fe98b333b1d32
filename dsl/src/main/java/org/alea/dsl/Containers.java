package org.alea.dsl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.ir.Expr;

/** Indexing and filling, as all the containers do them. */
final class Containers {
  private Containers() {}

  /** What leading indices select. */
  static Node part(Value container, Int... indices) {
    List<Node> operands = new ArrayList<>(Node.nodes(indices));
    operands.add(container.node);
    Node.Rule rule =
        (to, x) -> {
          Expr[] index = new Expr[indices.length];
          Arrays.setAll(index, i -> to.index(x.get(i).scalar(), x.getLast().dim(i)));
          Tensor part = x.getLast().part(index);
          return part.rank() == 0 ? part : part.reshape(Type.VECTOR, part.dims());
        };
    return new Node(operands, List.of(), 0, rule);
  }

  static Node gather(Vector source, IntArray indices) {
    Node.Rule rule =
        (to, x) -> {
          Tensor values = to.code.store(x.get(0));
          Tensor positions = to.code.store(x.get(1));
          to.code.loop(positions.dim(0), i -> to.index(positions.at(i), values.dim(0)));
          return Tensor.lazy(Type.VECTOR, positions.dims(), i -> values.at(positions.at(i)));
        };
    return Node.of(rule, source, indices);
  }

  static Node segment(Vector source, Int from, Int until) {
    Node.Rule rule =
        (to, x) -> {
          Tensor values = x.get(0);
          Expr first = to.code.let(x.get(1).scalar());
          Expr end = to.code.let(x.get(2).scalar());
          Expr valid = first.ge(Expr.of(0)).and(first.le(end)).and(end.le(values.dim(0)));
          String message = "the range from {} until {} is not within 0 until {}";
          to.code.require(valid, message, first, end, values.dim(0));
          List<Expr> dims = List.of(valid.is(0) ? Expr.of(0) : end.minus(first));
          return Tensor.lazy(Type.VECTOR, dims, i -> values.at(first.plus(i[0])));
        };
    return Node.of(rule, source, from, until);
  }

  /** A container with the body's value at each index. */
  static Node fill(Type.Dense type, Body body, Int... sizes) {
    Node.Rule rule =
        (to, x) -> {
          List<Expr> dims = x.subList(0, sizes.length).stream().map(to::size).toList();
          Tensor result = to.code.allocate("", type, dims);
          to.code.forEach(dims, index -> to.code.set(result, to.run(body, index), index));
          return result;
        };
    return new Node(Node.nodes(sizes), List.of(body), 0, rule);
  }

  /** A vector whose later elements are the body's value at the previous one and the index. */
  static Node recur(Int size, Real first, Body body) {
    Node.Rule rule =
        (to, x) -> {
          Code code = to.code;
          Expr count = to.size(x.get(0));
          Tensor result = code.allocate("", Type.VECTOR, List.of(count));
          code.when(count.gt(Expr.of(0)), () -> code.set(result, x.get(1).scalar(), Expr.of(0)));
          code.loop(
              Expr.of(1), count, i -> code.set(result, to.run(body, result.at(i.minus(1)), i), i));
          return result;
        };
    return new Node(Node.nodes(size, first), List.of(body), 0, rule);
  }
}
