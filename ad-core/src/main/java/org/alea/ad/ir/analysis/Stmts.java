package org.alea.ad.ir.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Slice;
import org.alea.ad.ir.Stmt;

/** Takes statements apart and puts them together, so that a pass names only those it is about. */
public final class Stmts {
  private Stmts() {}

  /** The expressions that the statement itself evaluates, in a fixed order. */
  public static List<Expr> expressions(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s -> List.of(s.value());
      case Stmt.Store s -> List.of(s.position(), s.value());
      case Stmt.Allocate s -> List.of(s.length());
      case Stmt.For s -> List.of(s.from(), s.until());
      case Stmt.While s -> List.of(s.condition());
      case Stmt.If s -> List.of(s.condition());
      case Stmt.Accumulate s -> List.of(s.term());
      case Stmt.Save s -> List.copyOf(s.registers());
      case Stmt.Restore _, Stmt.Pullback _, Stmt.Factor _ -> List.of();
      case Stmt.Check s -> {
        List<Expr> all = new ArrayList<>(s.values());
        all.addFirst(s.condition());
        yield all;
      }
      case Stmt.Call s -> {
        List<Expr> all = new ArrayList<>(s.numbers());
        for (Slice input : s.inputs()) {
          all.add(input.offset());
          all.add(input.length());
        }
        all.addAll(s.outputLengths());
        yield all;
      }
    };
  }

  /** The blocks directly inside the statement. */
  public static List<List<Stmt>> blocks(Stmt statement) {
    return switch (statement) {
      case Stmt.For s -> List.of(s.body());
      case Stmt.While s -> List.of(s.body());
      case Stmt.Factor s -> List.of(s.body());
      case Stmt.If s -> List.of(s.then(), s.otherwise());
      default -> List.of();
    };
  }

  /** Visits every statement, nested ones too, each before those inside it. */
  public static void visit(List<Stmt> block, Consumer<Stmt> visitor) {
    for (Stmt statement : block) {
      visitor.accept(statement);
      for (List<Stmt> inner : blocks(statement)) {
        visit(inner, visitor);
      }
    }
  }

  /** The statement with the blocks directly inside it mapped. */
  public static Stmt mapBlocks(Stmt statement, UnaryOperator<List<Stmt>> f) {
    return switch (statement) {
      case Stmt.For s -> new Stmt.For(s.index(), s.from(), s.until(), f.apply(s.body()));
      case Stmt.While s -> new Stmt.While(s.condition(), f.apply(s.body()));
      case Stmt.Factor s -> new Stmt.Factor(s.meaning(), s.value(), f.apply(s.body()));
      case Stmt.If s -> new Stmt.If(s.condition(), f.apply(s.then()), f.apply(s.otherwise()));
      default -> statement;
    };
  }

  /** The statement with its own expressions mapped; a while loop keeps its register. */
  public static Stmt mapExpressions(Stmt statement, UnaryOperator<Expr> f) {
    return switch (statement) {
      case Stmt.Assign s -> new Stmt.Assign(s.register(), f.apply(s.value()));
      case Stmt.Store s -> new Stmt.Store(s.buffer(), f.apply(s.position()), f.apply(s.value()));
      case Stmt.Allocate s -> new Stmt.Allocate(s.buffer(), f.apply(s.length()));
      case Stmt.For s -> new Stmt.For(s.index(), f.apply(s.from()), f.apply(s.until()), s.body());
      case Stmt.If s -> new Stmt.If(f.apply(s.condition()), s.then(), s.otherwise());
      case Stmt.Accumulate s ->
          new Stmt.Accumulate(s.target(), f.apply(s.term()), s.role(), s.site());
      case Stmt.Check s ->
          new Stmt.Check(
              f.apply(s.condition()), s.severity(), s.message(), map(s.values(), f), s.site());
      case Stmt.Call s -> mapCall(s, f);
      case Stmt.While _, Stmt.Save _, Stmt.Restore _, Stmt.Pullback _, Stmt.Factor _ -> statement;
    };
  }

  /** The call with other inputs. */
  public static Stmt.Call withInputs(Stmt.Call s, List<Slice> inputs) {
    return new Stmt.Call(
        s.name(),
        s.kernel(),
        s.numbers(),
        inputs,
        s.outputs(),
        s.outputLengths(),
        s.effect(),
        s.site());
  }

  /** The block reading other buffers in the place of some, with its constants folded anew. */
  public static List<Stmt> reading(List<Stmt> block, UnaryOperator<Buffer> other) {
    UnaryOperator<Expr> loads =
        Graphs.rewriting(
            node -> node instanceof Load it ? other.apply(it.buffer()).at(it.position()) : node);
    return replace(
        rewrite(block, loads),
        statement -> {
          if (!(statement instanceof Stmt.Call call)) {
            return List.of(statement);
          }
          List<Slice> inputs = new ArrayList<>();
          for (Slice input : call.inputs()) {
            inputs.add(new Slice(other.apply(input.buffer()), input.offset(), input.length()));
          }
          return List.of(withInputs(call, inputs));
        });
  }

  /** Whether any statement, at any depth, passes a test. */
  public static boolean any(List<Stmt> block, Predicate<Stmt> test) {
    for (Stmt statement : block) {
      if (test.test(statement)) {
        return true;
      }
      for (List<Stmt> inner : blocks(statement)) {
        if (any(inner, test)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Maps every expression, at any depth, and drops the code that constants then rule out. */
  public static List<Stmt> rewrite(List<Stmt> block, UnaryOperator<Expr> f) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      Stmt mapped = mapExpressions(statement, f);
      if (mapped instanceof Stmt.If s && s.condition().intOr(-1) >= 0) {
        result.addAll(rewrite(s.condition().is(0) ? s.otherwise() : s.then(), f));
      } else if (!(mapped instanceof Stmt.Check check && check.condition().is(1))
          && !(mapped instanceof Stmt.For loop && loop.until().le(loop.from()).is(1))) {
        result.add(mapBlocks(mapped, inner -> rewrite(inner, f)));
      }
    }
    return result;
  }

  /** Replaces each statement, at any depth, by a list; the innermost first. */
  public static List<Stmt> replace(List<Stmt> block, Replacement replacement) {
    List<Stmt> result = new ArrayList<>();
    for (Stmt statement : block) {
      result.addAll(replacement.of(mapBlocks(statement, inner -> replace(inner, replacement))));
    }
    return result;
  }

  /** What a statement becomes. */
  @FunctionalInterface
  public interface Replacement {
    List<Stmt> of(Stmt statement);
  }

  private static Stmt mapCall(Stmt.Call s, UnaryOperator<Expr> f) {
    List<Slice> inputs = new ArrayList<>();
    for (Slice input : s.inputs()) {
      inputs.add(new Slice(input.buffer(), f.apply(input.offset()), f.apply(input.length())));
    }
    return new Stmt.Call(
        s.name(),
        s.kernel(),
        map(s.numbers(), f),
        inputs,
        s.outputs(),
        map(s.outputLengths(), f),
        s.effect(),
        s.site());
  }

  private static List<Expr> map(List<Expr> expressions, UnaryOperator<Expr> f) {
    List<Expr> mapped = new ArrayList<>();
    for (Expr expression : expressions) {
      mapped.add(f.apply(expression));
    }
    return mapped;
  }
}
