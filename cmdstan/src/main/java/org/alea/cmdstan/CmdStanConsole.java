package org.alea.cmdstan;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.alea.work.Console;

/** Messages and progress in the words that CmdStan's clients look for. */
final class CmdStanConsole implements Console {
  private final Consumer<String> lines;
  private final Consumer<String> errors;
  private final String hidden;
  private int firstChain;
  private int chains;
  private long refresh;
  private long warmup;
  private long iterations;
  private long shown;

  /** Writes lines without a folder that stands before the paths of the sources. */
  CmdStanConsole(Consumer<String> lines, Consumer<String> errors, Path hidden) {
    this.errors = errors;
    this.lines = lines;
    this.hidden = hidden.toString();
  }

  /** From now on progress is that of these chains. */
  synchronized void follow(OptionTranslation translation, long warmupIterations, long draws) {
    firstChain = translation.firstChain;
    chains = translation.chains;
    refresh = translation.refresh;
    warmup = warmupIterations;
    iterations = warmupIterations + draws;
  }

  @Override
  public synchronized void note(String text) {
    lines.accept(text.replace(hidden, ""));
  }

  /** Of all lines, cmdstanpy shows only those that begin with "Er" or "Ex". */
  @Override
  public void warning(String text) {
    complain("Examine: ", text);
  }

  void error(String text) {
    complain("Error: ", text);
  }

  private synchronized void complain(String start, String text) {
    ClientWording.of(text.replace(hidden, "")).lines().forEach(line -> errors.accept(start + line));
  }

  /** Only the sum of the chains' iterations is known, so each is shown at the average. */
  @Override
  public synchronized void progress(String phase, long done, long total) {
    long reached = refresh == 0 || total == 0 ? 0 : (long) ((double) done / total * iterations);
    while (shown < iterations && next() <= reached) {
      shown = next();
      for (int chain = 0; chain < chains; chain++) {
        note(
            String.format(
                Locale.ROOT,
                "%sIteration: %d / %d [%3d%%]  (%s)",
                chains > 1 ? "Chain [" + (firstChain + chain) + "] " : "",
                shown,
                iterations,
                100 * shown / iterations,
                shown <= warmup ? "Warmup" : "Sampling"));
      }
    }
  }

  /** The first and the last iteration of each phase, and every so many between. */
  private long next() {
    if (shown == 0 || shown == warmup) {
      return shown + 1;
    }
    return Math.min(shown < warmup ? warmup : iterations, (shown / refresh + 1) * refresh);
  }
}
