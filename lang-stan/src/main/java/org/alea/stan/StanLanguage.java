package org.alea.stan;

import java.util.List;
import org.alea.ad.define.FunctionLibrary;
import org.alea.ad.model.Compiler;
import org.alea.api.Language;
import org.alea.api.Program;
import org.alea.api.Registry;
import org.alea.api.Source;
import org.alea.stan.ast.StanException;
import org.alea.stan.model.StanProgram;
import org.alea.stan.parser.Parser;
import org.alea.stan.types.Builtins;
import org.alea.stan.types.TypeChecker;

/** The Stan language, version 2.39. */
public final class StanLanguage implements Language {
  public StanLanguage() {}

  @Override
  public String name() {
    return "stan";
  }

  @Override
  public String description() {
    return "The Stan language, version 2.39";
  }

  @Override
  public List<String> extensions() {
    return List.of("stan");
  }

  @Override
  public Program check(Source source, Registry registry) {
    Builtins builtins = new Builtins(FunctionLibrary.all(registry));
    try {
      return Compiler.onDeepStack(
          () -> {
            var syntax = Parser.parse(source.name(), source.text(), source.includePaths());
            return new StanProgram(TypeChecker.check(syntax, builtins), builtins);
          });
    } catch (StanException fault) {
      throw fault.asInput();
    }
  }
}
