package org.alea.ad.ir.analysis;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.alea.ad.ir.Apply;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Constant;
import org.alea.ad.ir.Expr;
import org.alea.ad.ir.Index;
import org.alea.ad.ir.Load;
import org.alea.ad.ir.Op;
import org.alea.ad.ir.Procedure;
import org.alea.ad.ir.Register;
import org.alea.ad.ir.Site;
import org.alea.ad.ir.Stmt;
import org.alea.ad.ir.Sum;

/** The IR as text. Names are numbered in the order of their first use, so the text is stable. */
public final class Printer {
  private static final Map<Op, String> INFIX =
      Map.of(
          Op.ADD,
          "+",
          Op.SUBTRACT,
          "-",
          Op.MULTIPLY,
          "*",
          Op.DIVIDE,
          "/",
          Op.LESS,
          "<",
          Op.LESS_OR_EQUAL,
          "<=",
          Op.EQUAL,
          "==",
          Op.AND,
          "&&",
          Op.OR,
          "||");

  /** An expression with shared parts may be exponentially long when it is written out. */
  private static final int LONGEST_EXPRESSION = 2000;

  private final StringBuilder text = new StringBuilder();
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<Expr, String> written = new HashMap<>();

  private Printer() {}

  public static String of(Procedure procedure) {
    Printer printer = new Printer();
    printer.block(procedure.body(), "");
    return printer.text.toString();
  }

  private void block(List<Stmt> statements, String indent) {
    for (Stmt statement : statements) {
      text.append(indent).append(head(statement)).append('\n');
      List<List<Stmt>> blocks = Stmts.blocks(statement);
      for (int i = 0; i < blocks.size(); i++) {
        text.append(i > 0 && !blocks.get(i).isEmpty() ? indent + "else\n" : "");
        block(blocks.get(i), indent + "  ");
      }
    }
  }

  private String head(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign s -> of(s.register()) + " = " + of(s.value());
      case Stmt.Store s -> name(s.buffer()) + "[" + of(s.position()) + "] = " + of(s.value());
      case Stmt.Allocate s -> "allocate " + name(s.buffer()) + "[" + of(s.length()) + "]";
      case Stmt.For s -> "for " + of(s.index()) + " in " + of(s.from()) + " until " + of(s.until());
      case Stmt.While s -> "while " + of(s.condition());
      case Stmt.If s -> "if " + of(s.condition());
      case Stmt.Check s ->
          (s.severity() == Stmt.Severity.ERROR ? "require " : "reject unless ") + of(s.condition());
      case Stmt.Accumulate s ->
          "%s += %s  # %s".formatted(of(s.target()), of(s.term()), place(s.role(), s.site()));
      case Stmt.Factor s ->
          "factor %s  # line %s".formatted(s.meaning().family(), s.meaning().site().line());
      case Stmt.Call s ->
          "%s = call %s(%s)"
              .formatted(
                  String.join(", ", s.outputs().stream().map(this::name).toList()),
                  s.name(),
                  String.join(", ", s.inputs().stream().map(in -> name(in.buffer())).toList()));
      case Stmt.Save s -> "save " + all(s.registers());
      case Stmt.Restore s -> "restore " + all(s.registers());
      case Stmt.Pullback s -> "pull back " + s.call().name();
    };
  }

  private static String place(Stmt.Role role, Site site) {
    String word = role == Stmt.Role.UNKNOWN ? "" : ", " + role.name().toLowerCase(Locale.ROOT);
    return "line " + site.line() + word;
  }

  private String all(List<? extends Expr> expressions) {
    return String.join(", ", expressions.stream().map(this::of).toList());
  }

  private String of(Expr node) {
    String known = written.get(node);
    if (known == null) {
      known = write(node);
      known = known.length() > LONGEST_EXPRESSION ? "..." : known;
      written.put(node, known);
    }
    return known;
  }

  private String write(Expr node) {
    return switch (node) {
      case Constant it -> it.toString();
      case Index it -> name(it, "i");
      case Register it -> name(it, it.name().isEmpty() ? "t" : it.name());
      case Load it -> name(it.buffer()) + "[" + of(it.position()) + "]";
      case Apply it when it.is(Op.TO_REAL) -> of(it.operand(0));
      case Apply it when it.operation() instanceof Op op && INFIX.containsKey(op) ->
          "(" + of(it.operand(0)) + " " + INFIX.get(op) + " " + of(it.operand(1)) + ")";
      case Apply it ->
          it.operation().toString().toLowerCase(Locale.ROOT) + "(" + all(it.operands()) + ")";
      case Sum it -> "sum(" + of(it.index()) + ", " + all(it.operands()) + ")";
    };
  }

  private String name(Buffer buffer) {
    return name(buffer, buffer.name().isEmpty() ? "b" : buffer.name());
  }

  private String name(Object thing, String stem) {
    return names.computeIfAbsent(
        thing,
        _ -> {
          int number = uses.merge(stem, 1, Integer::sum);
          return number == 1 ? stem : stem + "_" + number;
        });
  }
}
