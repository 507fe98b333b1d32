package org.alea.api;

import java.util.List;

/** A check of a fit's draws. Every installed one joins the summary and the verdict of each fit. */
public interface Diagnostic extends Plugin {
  /** The draws after warm-up. The host implements it, and may add methods. */
  interface Draws {
    /** The algorithm's columns, which end in {@code __}, and then the model's. */
    List<String> columns();

    /** A new array of one column's draws for each chain. */
    double[][] byChain(String column);

    /** Whether they are Markov chains. If not, there is one chain, of independent draws. */
    boolean markovChains();
  }

  @Override
  default String kind() {
    return "diagnostic";
  }

  /** Looks at the draws, which may be few, constant or NaN. */
  Findings diagnose(Draws draws, Options options);
}
