package org.alea.stan.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.alea.stan.ast.Expression;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Statement;
import org.alea.stan.ast.Suffix;

/** What a function may do besides returning, judged from every function that it can name. */
public final class FunctionEffects {
  private final List<FunctionDefinition> functions;
  private final Set<String> named = new HashSet<>();
  private boolean pure = true;
  private final String own;
  private boolean readsTarget;
  private boolean recursive;

  public FunctionEffects(List<FunctionDefinition> functions, FunctionDefinition function) {
    this.functions = functions;
    this.own = function.name();
    follow(own);
  }

  /** Whether it neither prints, draws random numbers nor rejects of its own accord. */
  public boolean isPure() {
    return pure;
  }

  public boolean readsTarget() {
    return readsTarget;
  }

  /** Whether it may call itself, or another function of its name. */
  public boolean isRecursive() {
    return recursive;
  }

  private void follow(String name) {
    recursive |= !named.isEmpty() && Suffix.normalized(name).equals(own);
    pure &= !name.endsWith("_rng");
    if (!named.add(name)) {
      return;
    }
    for (FunctionDefinition function : functions) {
      Statement body = function.body();
      if (body != null && function.name().equals(Suffix.normalized(name))) {
        pure &= function.result() != null;
        inspect(body);
        Syntax.visit(body, this::inspect);
      }
    }
  }

  private void inspect(Statement statement) {
    switch (statement) {
      case Statement.Print _, Statement.Reject _, Statement.FatalError _ -> pure = false;
      case Statement.Tilde tilde -> {
        for (String suffix : List.of("_lpdf", "_lpmf", "_lcdf", "_lccdf")) {
          follow(tilde.distribution() + suffix);
        }
      }
      default -> Syntax.children(statement).forEach(this::inspect);
    }
  }

  private void inspect(Expression expression) {
    switch (expression) {
      case Expression.Call call -> follow(call.name());
      case Expression.Variable perhapsFunction -> follow(perhapsFunction.name());
      case Expression.Target _ -> readsTarget = true;
      default -> {}
    }
  }
}
