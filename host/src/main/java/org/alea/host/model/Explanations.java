package org.alea.host.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.alea.api.Explanation;
import org.alea.api.Explanation.Term;
import org.alea.api.Model;
import org.alea.api.Views;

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
    SortedMap<Integer, String> roles = roles(model);
    SortedMap<Integer, String> lines = new TreeMap<>();
    roles.forEach((line, role) -> lines.put(line, "line " + line + " (" + role + ")\n"));
    explanation.get().terms().forEach(term -> lines.put(term.line(), ""));
    for (Term term : explanation.get().terms()) {
      String role = roles.containsKey(term.line()) ? " (" + roles.get(term.line()) + ")" : "";
      String reason = term.reason().isEmpty() ? "" : ": " + term.reason();
      lines.merge(term.line(), line(term, role) + reason + "\n", String::concat);
    }
    lines.values().forEach(text::append);
    for (String note : allNotes(explanation.get())) {
      text.append(note).append('\n');
    }
    return text.append("gradient: ").append(engine(model)).append('\n').toString();
  }

  private static SortedMap<Integer, String> roles(Model model) {
    SortedMap<Integer, String> roles = new TreeMap<>();
    for (Views.Statement each :
        model.capability(Views.class).map(Views::statements).orElse(List.of())) {
      roles.merge(
          each.line(), each.role().name().toLowerCase(Locale.ROOT), (a, b) -> a + " and " + b);
    }
    return roles;
  }

  private static List<String> allNotes(Explanation explanation) {
    return Stream.concat(explanation.notes().stream(), explanation.details().stream()).toList();
  }

  /** What {@code explain --json} prints: {@link #tree}, and what takes more work to find. */
  public static Map<String, Object> fullTree(Model model) {
    Map<String, Object> tree = tree(model);
    List<Object> statements = new ArrayList<>();
    for (Views.Statement each :
        model.capability(Views.class).map(Views::statements).orElse(List.of())) {
      String role = each.role().name().toLowerCase(Locale.ROOT);
      statements.add(new TreeMap<>(Map.of("line", each.line(), "role", role)));
    }
    tree.put("statements", statements);
    model.capability(Explanation.class).ifPresent(it -> tree.put("notes", allNotes(it)));
    return tree;
  }

  /** What a run's manifest keeps. */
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
    return Optional.of(line(largest, "") + " ('alea explain' has the rest)");
  }

  private static String line(Term term, String role) {
    String place = term.line() > 0 ? "line " + term.line() + role + ": " : "";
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
