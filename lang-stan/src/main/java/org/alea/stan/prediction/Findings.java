package org.alea.stan.prediction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.types.CheckedProgram;

/** What the rewriting of one program has found so far. */
final class Findings {
  final CheckedProgram checked;

  /** How the summaries that the density reads are written. Written alike elsewhere, they match. */
  final Set<String> summaries = new HashSet<>();

  /** The variables that have no meaning for new rows, each with the place that makes it so. */
  final Map<String, Position> undecided = new LinkedHashMap<>();

  /** The twins that must be computed whether or not they are read, to keep the random numbers. */
  final Set<String> random = new HashSet<>();

  /** The copies of the program's functions that take twins too. */
  final List<FunctionDefinition> functions = new ArrayList<>();

  /** The functions that are being rewritten, so that a recursion ends. */
  final Set<String> open = new HashSet<>();

  Findings(CheckedProgram checked) {
    this.checked = checked;
  }
}
