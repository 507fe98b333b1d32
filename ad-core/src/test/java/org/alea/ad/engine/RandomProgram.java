package org.alea.ad.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.alea.ad.define.Code;
import org.alea.ad.define.Tensor;
import org.alea.ad.define.Type;
import org.alea.ad.define.matrix.Products;
import org.alea.ad.define.matrix.Reductions;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Stmt;

/**
 * Writes seeded programs with every kind of statement, overwritten elements and recurrences. Each
 * stored value is squashed, so that finite differences stay accurate.
 */
final class RandomProgram {
  static final int DIMENSION = 5;
  private static final int LENGTH = 12;

  private final Random random;
  private final Code code;
  private final Tensor position;
  private final Buffer data;
  private final Buffer groups;
  private final List<Register> variables = new ArrayList<>();
  private final List<Tensor> vectors = new ArrayList<>();
  private final Deque<Expr> indices = new ArrayDeque<>();

  private RandomProgram(long seed, Code code, Tensor position) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.code = code;
    this.position = position;
    this.data = Buffer.of("data", random.doubles(LENGTH, -1, 1).toArray());
    this.groups = Buffer.of("groups", random.ints(LENGTH, 0, LENGTH).toArray());
  }

  static Procedure of(long seed) {
    return Runner.procedure(DIMENSION, (code, x) -> new RandomProgram(seed, code, x).write());
  }

  private Expr write() {
    for (int i = 0; i < 3; i++) {
      variables.add(code.variable("v" + i, position.at(Expr.of(i))));
    }
    for (int i = 0; i < 2; i++) {
      Tensor vector = code.allocate("a" + i, Type.VECTOR, List.of(Expr.of(LENGTH)));
      code.loop(Expr.of(LENGTH), k -> code.set(vector, data.at(k).times(leaf()), k));
      vectors.add(vector);
    }
    block(3, 6);
    Expr result = variables.get(0).plus(variables.get(1).times(variables.get(2)));
    for (Tensor vector : vectors) {
      result = result.plus(code.sum(Expr.of(LENGTH), k -> vector.at(k).times(data.at(k))));
    }
    return result;
  }

  private void block(int depth, int statements) {
    for (int i = 0; i < statements; i++) {
      switch (random.nextInt(depth > 0 ? 13 : 7)) {
        case 0 -> code.assign(pick(variables), squashed());
        case 1, 2 -> code.set(pick(vectors), squashed(), index());
        case 3 -> code.addToTarget(squashed().times(0.1), Stmt.Role.UNKNOWN);
        case 4 -> normalTerm();
        case 5 -> swap();
        case 6 -> logSumExp();
        case 7, 8 -> countedLoop(depth - 1);
        case 9 -> branch(depth - 1);
        case 10 -> whileLoop(depth - 1);
        case 11 -> recurrence(depth - 1);
        default -> product();
      }
    }
  }

  private void normalTerm() {
    Expr scale = code.let(real(1).square().plus(0.5).sqrt());
    code.rejectUnless(scale.gt(Expr.of(0)), "the scale is {}", scale);
    Expr z = real(1).times(scale.inverse());
    code.addToTarget(z.square().times(-0.05).minus(scale.log()), Stmt.Role.UNKNOWN);
  }

  private void swap() {
    Register first = pick(variables);
    Register second = pick(variables);
    Expr held = code.let(first);
    code.assign(first, second);
    code.assign(second, held);
  }

  private void logSumExp() {
    Tensor vector = pick(vectors);
    Expr factor = code.let(real(1));
    List<Expr> dims = List.of(Expr.of(2 + random.nextInt(3)));
    Tensor terms = Tensor.lazy(Type.VECTOR, dims, i -> vector.at(i).plus(factor.times(i[0])));
    code.assign(pick(variables), Reductions.logSumExp(code, terms).invLogit());
  }

  private void countedLoop(int depth) {
    Expr from = Expr.of(random.nextInt(3));
    Expr until = random.nextBoolean() ? index() : Expr.of(random.nextBoolean() ? 4 : LENGTH);
    code.loop(from, until, i -> within(i, () -> block(depth, 1 + random.nextInt(3))));
  }

  private void recurrence(int depth) {
    Tensor vector = pick(vectors);
    int lag = 1 + random.nextInt(2);
    code.loop(
        Expr.of(lag),
        Expr.of(LENGTH),
        i ->
            within(
                i,
                () -> {
                  Expr past = vector.at(i.minus(1)).minus(vector.at(i.minus(lag)).times(0.3));
                  code.set(vector, past.times(0.5).plus(squashed()), i);
                  block(depth, random.nextInt(2));
                  code.addToTarget(vector.at(i.minus(1)).times(0.1), Stmt.Role.UNKNOWN);
                }));
  }

  private void within(Expr index, Runnable body) {
    indices.push(index);
    body.run();
    indices.pop();
  }

  private void branch(int depth) {
    Expr condition = random.nextBoolean() ? real(1).lt(Expr.of(0.123)) : index().lt(Expr.of(5));
    code.when(condition, () -> block(depth, 2), () -> block(depth, random.nextInt(2)));
  }

  private void whileLoop(int depth) {
    Register left = code.variable("left", squashed().plus(random.nextInt(3) + 0.0123));
    Register more = code.variable("more", left.gt(Expr.of(0)));
    code.repeatWhile(
        more,
        () -> {
          block(depth, 2);
          code.assign(left, left.minus(1));
          code.assign(more, left.gt(Expr.of(0)));
        });
  }

  /** A kernel call, whose operands later statements overwrite. */
  private void product() {
    Tensor matrix = pick(vectors).reshape(Type.MATRIX, List.of(Expr.of(3), Expr.of(4)));
    Tensor other = pick(vectors).reshape(Type.MATRIX, List.of(Expr.of(4), Expr.of(3)));
    Tensor result = Products.multiply(code, matrix, other);
    code.assign(pick(variables), result.at(Expr.of(random.nextInt(3)), Expr.of(1)).invLogit());
  }

  private Expr index() {
    Expr counter = indices.isEmpty() ? Expr.of(random.nextInt(LENGTH)) : pick(List.copyOf(indices));
    return switch (random.nextInt(5)) {
      case 0 -> Expr.of(random.nextInt(LENGTH));
      case 1 -> groups.at(counter);
      case 2 -> Expr.of(LENGTH - 1).minus(counter);
      default -> counter;
    };
  }

  private Expr squashed() {
    return real(3).invLogit().times(2).minus(1);
  }

  private Expr real(int depth) {
    if (depth == 0) {
      return leaf();
    }
    Expr a = real(depth - 1);
    return switch (random.nextInt(13)) {
      case 0 -> a.plus(real(depth - 1));
      case 1 -> a.minus(real(depth - 1));
      case 2, 3 -> a.times(real(depth - 1));
      case 4 -> a.over(real(depth - 1).square().plus(1));
      case 5 -> a.square().negate().exp();
      case 6 -> a.square().plus(0.7).log();
      case 7 -> a.square().log1p();
      case 8 -> a.log1pExp();
      case 9 -> a.square().plus(1).logGamma().invLogit();
      case 10 -> a.max(real(depth - 1).plus(0.0371));
      case 11 -> Expr.select(a.gt(Expr.of(0.217)), a.sqrt(), a.negate());
      default -> a;
    };
  }

  private Expr leaf() {
    return switch (random.nextInt(vectors.isEmpty() ? 2 : 6)) {
      case 0 -> position.at(Expr.of(random.nextInt(DIMENSION)));
      case 1, 2 -> pick(variables);
      case 3 -> data.at(index());
      default -> pick(vectors).at(index());
    };
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
