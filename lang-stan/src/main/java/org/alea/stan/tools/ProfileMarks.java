package org.alea.stan.tools;

import java.util.List;
import org.alea.ad.model.Compiler;
import org.alea.stan.analysis.Rewriting;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Printable;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.Statement;
import org.alea.stan.model.StanProgram;
import org.alea.stan.types.TypeChecker;

/** Makes a program print a line as each of its {@code profile} blocks begins and ends. */
public final class ProfileMarks {
  /** Stands before the name of a block that begins. No string of a program can hold it. */
  public static final String BEGIN = "\"begin ";

  /** The same for one that ends, unless a jump leaves it. */
  public static final String END = "\"end ";

  private ProfileMarks() {}

  /** A checked Stan program with those lines. */
  public static org.alea.api.Program addTo(org.alea.api.Program checked) {
    StanProgram stan = (StanProgram) checked;
    Program program = stan.checked().program();
    return Compiler.onDeepStack(
        () -> {
          Program marked =
              new Program(
                  program.functions().stream().map(ProfileMarks::marked).toList(),
                  program.data(),
                  marked(program.transformedData()),
                  program.parameters(),
                  marked(program.transformedParameters()),
                  marked(program.model()),
                  marked(program.generatedQuantities()),
                  program.includes());
          return new StanProgram(TypeChecker.check(marked, stan.libraries()), stan.libraries());
        });
  }

  private static FunctionDefinition marked(FunctionDefinition function) {
    Statement.Block body = function.body();
    return body == null
        ? function
        : new FunctionDefinition(
            function.position(),
            function.result(),
            function.name(),
            function.parameters(),
            (Statement.Block) marked(body));
  }

  private static List<Statement> marked(List<Statement> block) {
    return block.stream().map(ProfileMarks::marked).toList();
  }

  private static Statement marked(Statement statement) {
    if (!(statement instanceof Statement.Profile(var at, var name, var body))) {
      return Rewriting.parts(statement, same -> same, ProfileMarks::marked);
    }
    return new Statement.Block(
        at,
        List.of(
            new Statement.Print(at, List.of(new Printable.Text(BEGIN + name))),
            marked(body),
            new Statement.Print(at, List.of(new Printable.Text(END + name)))));
  }
}
