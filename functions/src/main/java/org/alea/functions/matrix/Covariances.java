package org.alea.functions.matrix;

import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import org.alea.ad.define.Call;
import org.alea.ad.define.Code;
import org.alea.ad.define.Definitions;
import org.alea.ad.define.Special;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Checks;
import org.alea.ad.define.matrix.Matrices;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.ir.Expr;
import org.alea.functions.container.Summaries;

/** The covariance matrices of Gaussian processes, of one set of points or between two. */
public final class Covariances {
  private static final List<String> POINTS =
      List.of(
          "array[] real",
          "array[] vector",
          "array[] real, array[] real",
          "array[] vector, array[] vector");

  private Covariances() {}

  public static void define(Definitions definitions) {
    for (String points : POINTS) {
      String scale = points.endsWith("vector") ? "real|array[] real" : "real";
      for (StationaryKernel.Shape shape : StationaryKernel.Shape.values()) {
        definitions.add(
            "gp_" + shape.name().toLowerCase(Locale.ROOT) + "_cov",
            "matrix(" + points + ", real, " + scale + ")",
            call -> stationary(call, shape));
      }
      definitions.add("gp_dot_prod_cov", "matrix(" + points + ", real)", Covariances::dotProduct);
      definitions.add(
          "gp_periodic_cov", "matrix(" + points + ", real, real, real)", Covariances::periodic);
    }
  }

  /** The points as the rows of two matrices, and the position of the argument after them. */
  private record Points(Tensor first, Tensor second, int next) {
    static Points of(Call call, int parameters) {
      int sets = call.arguments().size() - parameters;
      Tensor first = rows(call, 0);
      if (sets == 1) {
        return new Points(first, first, 1);
      }
      Tensor second = rows(call, 1);
      Checks.of(call)
          .sameSize("the size of the first points", first.dim(1), "the second's", second.dim(1));
      return new Points(first, second, 2);
    }

    private static Tensor rows(Call call, int position) {
      Tensor x = call.stored(position);
      Checks.of(call).each("the points", x, Expr::isNumber, "a number");
      return x.reshape(Type.MATRIX, List.of(x.dim(0), x.rank() == 1 ? Expr.of(1) : x.dim(1)));
    }

    Expr sum(Code code, Expr i, Expr j, BinaryOperator<Expr> term) {
      return code.sum(first.dim(1), d -> term.apply(first.at(i, d), second.at(j, d)));
    }
  }

  private static Expr positive(Call call, String what, int position) {
    Expr value = call.code().let(call.scalar(position));
    Checks.of(call).positiveFinite(what, Tensor.of(value));
    return value;
  }

  private static Tensor stationary(Call call, StationaryKernel.Shape shape) {
    Checks checks = Checks.of(call);
    Points points = Points.of(call, 2);
    Expr size = points.first().dim(1);
    Expr magnitude = positive(call, "the magnitude", points.next());
    Tensor scales = call.stored(points.next() + 1);
    checks.positive("the length scale", scales);
    if (scales.rank() > 0) {
      checks.sameSize("the number of length scales", scales.dim(0), "the points' size", size);
    }
    Tensor weights =
        Matrices.vector(
            size, d -> scales.flat(scales.rank() > 0 ? d : Expr.of(0)).square().inverse());
    Expr rows = points.first().dim(0);
    Expr columns = points.second().dim(0);
    boolean symmetric = points.next() == 1;
    return call.code()
        .call(call.name(), () -> new StationaryKernel(shape, symmetric))
        .numbers(rows, columns, size)
        .inputs(points.first(), points.second(), weights, Tensor.of(magnitude.square()))
        .run(Type.MATRIX, rows, columns);
  }

  private static Tensor dotProduct(Call call) {
    Code code = call.code();
    Points points = Points.of(call, 1);
    Expr sigma = code.let(call.scalar(points.next()));
    Checks.of(call)
        .each("sigma", Tensor.of(sigma), x -> x.ge(Expr.of(0)).and(x.isFinite()), "finite, from 0");
    return Products.multiply(code, points.first(), Matrices.transpose(points.second()))
        .map(product -> product.plus(sigma.square()));
  }

  private static Tensor periodic(Call call) {
    Code code = call.code();
    Points points = Points.of(call, 3);
    Expr variance = code.let(positive(call, "the magnitude", points.next()).square());
    Expr scale = positive(call, "the length scale", points.next() + 1);
    Expr rate = code.let(Expr.of(-2.0).over(scale.square()));
    Expr frequency =
        code.let(Expr.of(Math.PI).over(positive(call, "the period", points.next() + 2)));
    Tensor angles =
        Matrices.matrix(
            points.first().dim(0),
            points.second().dim(0),
            (i, j) ->
                Summaries.root(code, points.sum(code, i, j, (x, y) -> x.minus(y).square()))
                    .times(frequency));
    return angles.map(angle -> variance.times(Special.sin(angle).square().times(rate).exp()));
  }
}
