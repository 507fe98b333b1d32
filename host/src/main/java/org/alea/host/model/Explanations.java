package org.alea.host.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Explanation;
import org.alea.api.Explanation.Term;
import org.alea.api.Model;

/** What the compiler did with a model, for people and for programs. */
public final class Explanations {
  private static final String NONE = "none";

  private Explanations() {}

  /** The engine that computes a model's gradient. */
  public static String engine(Model model) {
    Optional<Explanation> explanation = model.capability(Explanation.class);
    return explanation.isPresent() ? explanation.get().engine() : "hand-written";
  }

  /** A line for each statement, then the notes. */
  public static String text(Model model) {
    Optional<Explanation> explanation = model.capability(Explanation.class);
    if (explanation.isEmpty()) {
      return "The model has a hand-written gradient, so nothing was compiled.\n";
    }
    StringBuilder text = new StringBuilder();
    for (Term term : explanation.get().terms()) {
      text.append(line(term));
      text.append(term.reason().isEmpty() ? "" : ": " + term.reason()).append('\n');
    }
    for (String note : explanation.get().notes()) {
      text.append(note).append('\n');
    }
    return text.append("gradient: ").append(engine(model)).append('\n').toString();
  }

  /** The tree that {@code explain --json} prints. */
  public static Map<String, Object> tree(Model model) {
    Optional<Explanation> explanation = model.capability(Explanation.class);
    List<Object> terms = new ArrayList<>();
    for (Term term : explanation.isPresent() ? explanation.get().terms() : List.<Term>of()) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("line", term.line());
      fields.put("rows", term.rows());
      fields.put("evaluated", term.evaluated());
      fields.put("by", term.by());
      if (!term.reason().isEmpty()) {
        fields.put("reason", term.reason());
      }
      terms.add(fields);
    }
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("engine", engine(model));
    tree.put("terms", terms);
    tree.put("notes", explanation.isPresent() ? explanation.get().notes() : List.of());
    return tree;
  }

  /** The line of the statement with the most rows, if the model has any. */
  public static Optional<String> headline(Model model) {
    Optional<Explanation> explanation = model.capability(Explanation.class);
    if (explanation.isEmpty() || explanation.get().terms().isEmpty()) {
      return Optional.empty();
    }
    Term largest = explanation.get().terms().getFirst();
    for (Term term : explanation.get().terms()) {
      largest = term.rows() >= largest.rows() ? term : largest;
    }
    return Optional.of(line(largest) + " ('alea explain' has the rest)");
  }

  private static String line(Term term) {
    String place = term.line() > 0 ? "line " + term.line() + ": " : "";
    String how = term.by().equals(NONE) ? "as written" : "by " + term.by().replace('-', ' ');
    return place + count(term.rows(), "row") + ", " + count(term.evaluated(), "term") + ", " + how;
  }

  private static String count(long count, String noun) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int i = digits.length() - 3; i > 0; i -= 3) {
      digits.insert(i, ',');
    }
    return digits + " " + noun + (count == 1 ? "" : "s");
  }
}
