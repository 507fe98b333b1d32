package org.alea.stan.parser;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.FunctionDefinition.Parameter;
import org.alea.stan.ast.Program;
import org.alea.stan.ast.StanException;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.lexer.Lexer;
import org.alea.stan.lexer.Token;
import org.alea.stan.lexer.Token.Kind;
import org.alea.stan.parser.DeclarationParser.Place;

/** Parses a whole program: its blocks in their order, and the functions in the first. */
public final class Parser {
  private static final List<String> BLOCK_WORDS =
      List.of("functions", "data", "transformed", "parameters", "model", "generated");

  private final Tokens tokens;
  private final TypeParser types;
  private final StatementParser statements;

  private Parser(Tokens tokens) {
    this.tokens = tokens;
    this.types = new TypeParser(tokens, new ExpressionParser(tokens));
    this.statements = new StatementParser(tokens);
  }

  /**
   * Parses {@code source}, the text of the file {@code file}.
   *
   * @throws StanException at the first fault of syntax
   */
  public static Program parse(String file, String source, List<Path> includePaths) {
    Lexer.Result lexed = Lexer.tokens(file, source, includePaths);
    return new Parser(new Tokens(lexed.tokens())).program(lexed.includes());
  }

  /** Whether the next tokens open one of the program's blocks. */
  static boolean atBlockName(Tokens tokens) {
    return BLOCK_WORDS.contains(tokens.peek().text())
        && (tokens.peek(1).is("{") || tokens.peek(2).is("{"));
  }

  private Program program(List<Path> includes) {
    Program program =
        new Program(
            functions(),
            block(Place.INPUT, "data"),
            block(Place.TOP_LEVEL, "transformed", "data"),
            block(Place.INPUT, "parameters"),
            block(Place.TOP_LEVEL, "transformed", "parameters"),
            block(Place.LOCAL, "model"),
            block(Place.TOP_LEVEL, "generated", "quantities"),
            includes);
    if (tokens.peek().kind() != Kind.END) {
      throw tokens.expected(
          "the next block or the end of the file (the blocks are functions, data, transformed"
              + " data, parameters, transformed parameters, model and generated quantities, each"
              + " at most once and in this order)");
    }
    return program;
  }

  private List<Statement> block(Place place, String... name) {
    for (int i = 0; i < name.length; i++) {
      if (!tokens.peek(i).is(name[i])) {
        return List.of();
      }
    }
    for (String word : name) {
      tokens.accept(word);
    }
    return statements.block(place).statements();
  }

  private List<FunctionDefinition> functions() {
    List<FunctionDefinition> functions = new ArrayList<>();
    if (tokens.accept("functions")) {
      tokens.expect("{", "to open the functions block");
      while (!tokens.accept("}")) {
        if (!tokens.at("void") && !Keywords.startsType(tokens.peek().text())) {
          throw tokens.expected("a function's result type, or \"}\" to close the functions block");
        }
        functions.add(function());
      }
    }
    return List.copyOf(functions);
  }

  private FunctionDefinition function() {
    UnsizedType result = tokens.accept("void") ? null : types.unsized();
    Token name = tokens.name("a function name");
    tokens.expect("(", "after the function's name");
    List<Parameter> parameters = new ArrayList<>();
    if (!tokens.at(")")) {
      do {
        parameters.add(parameter());
      } while (tokens.accept(","));
    }
    tokens.expect(")", "or \",\" after a parameter");
    Statement.Block body = tokens.accept(";") ? null : statements.block(Place.LOCAL);
    return new FunctionDefinition(
        name.position(), result, name.text(), List.copyOf(parameters), body);
  }

  private Parameter parameter() {
    boolean dataOnly = tokens.accept("data");
    UnsizedType type = types.unsized();
    Token name = tokens.name("a parameter name");
    return new Parameter(name.position(), dataOnly, type, name.text());
  }
}
