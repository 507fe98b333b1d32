package org.alea.stan.lexer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.alea.stan.ast.Limits;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.StanException;
import org.alea.stan.lexer.Token.Kind;

/** Turns a program and the files that it includes into one list of tokens. */
public final class Lexer {
  /** No character takes more than three bytes of UTF-8, so this many bytes pass the limit. */
  private static final int MOST_BYTES = 3 * (Limits.CHARACTERS + 1);

  /** A program's tokens, and the files that it included. */
  public record Result(List<Token> tokens, List<Path> includes) {}

  private record OpenFile(String name, Scanner scanner) {}

  private final List<Path> includePaths;
  private final Deque<OpenFile> open = new ArrayDeque<>();
  private final List<Path> includes = new ArrayList<>();
  private long characters;

  private Lexer(List<Path> includePaths) {
    this.includePaths = includePaths;
  }

  /**
   * The tokens of {@code source}, closed by an {@link Kind#END}. An included file is looked for in
   * {@code includePaths}, then beside the file that includes it, then beside {@code file}.
   */
  public static Result tokens(String file, String source, List<Path> includePaths) {
    Lexer lexer = new Lexer(includePaths);
    lexer.push(file, source, new Position(file, 1, 1, ""));
    List<Token> tokens = new ArrayList<>();
    while (!lexer.open.isEmpty()) {
      Token token = lexer.open.element().scanner().next();
      if (token.kind() == Kind.INCLUDE) {
        lexer.include(token);
      } else if (token.kind() != Kind.END) {
        tokens.add(token);
      } else {
        lexer.open.pop();
        if (lexer.open.isEmpty()) {
          tokens.add(token);
        }
      }
    }
    return new Result(tokens, lexer.includes.stream().distinct().toList());
  }

  /** A file's text; of a file past the size limit, only enough to be refused. */
  public static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
    }
  }

  private void push(String file, String source, Position cause) {
    characters += source.length();
    if (characters > Limits.CHARACTERS) {
      throw new StanException(
          cause,
          "the program is longer than the limit of "
              + Limits.CHARACTERS
              + " characters; pass large constants as data");
    }
    open.push(new OpenFile(file, new Scanner(file, source)));
  }

  private void include(Token directive) {
    if (includes.size() == Limits.INCLUDES) {
      throw new StanException(
          directive.position(), "more than the limit of " + Limits.INCLUDES + " included files");
    }
    try {
      Path file = find(directive);
      for (OpenFile including : open) {
        Path path = Path.of(including.name());
        if (Files.exists(path) && Files.isSameFile(path, file)) {
          throw new StanException(directive.position(), file + " includes itself");
        }
      }
      includes.add(file);
      push(file.toString(), read(file), directive.position());
    } catch (IOException | InvalidPathException e) {
      throw new StanException(
          directive.position(), "cannot read the included file " + directive.text() + ": " + e);
    }
  }

  private Path find(Token directive) {
    List<Path> candidates = new ArrayList<>();
    for (Path folder : includePaths) {
      candidates.add(folder.resolve(directive.text()));
      // Stan appends the name to the folder, so packages write "#include /parts/name.stan".
      candidates.add(Path.of(folder.toString(), directive.text()));
    }
    for (OpenFile including : List.of(open.getFirst(), open.getLast())) {
      Path path = Path.of(including.name());
      candidates.add(path.resolveSibling(directive.text()));
      candidates.add(path.resolveSibling(directive.text().replaceFirst("^/+", "")));
    }
    for (Path candidate : candidates) {
      if (Files.isRegularFile(candidate)) {
        return candidate;
      }
    }
    throw new StanException(
        directive.position(),
        "cannot find the included file \""
            + directive.text()
            + "\"; tried "
            + String.join(", ", candidates.stream().map(Path::toString).distinct().toList())
            + ". Name its folder with --include-path");
  }
}
