package org.alea.pipeline;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.alea.api.InputException;
import org.alea.api.Option;

/**
 * A comparison such as {@code advi.verdict == unreliable} or {@code max_r_hat <= 1.01}.
 *
 * @param stage whose result it reads
 * @param figure what it reads there
 * @param operator one of {@code == != < <= > >=}
 * @param value a number, or a word for the verdict
 */
record StageCondition(String stage, String figure, String operator, String value) {
  static final String VERDICT = "verdict";

  private static final Pattern FORM =
      Pattern.compile("\\s*(?:([\\w-]+)\\.)?(\\w+)\\s*(==|!=|<=|>=|<|>)\\s*(\\S+)\\s*");

  /** Reads a condition; one that names no stage is about {@code ownStage}. */
  static StageCondition parse(String text, String ownStage) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new InputException(
          "expected a condition such as 'nuts.max_r_hat <= 1.01', found '" + text + "'");
    }
    String stage = parts.group(1) == null ? ownStage : parts.group(1);
    StageCondition condition =
        new StageCondition(stage, parts.group(2), parts.group(3), parts.group(4));
    if (!condition.figure.equals(VERDICT)) {
      Option.real(condition.figure, 0, "").parse(condition.value);
    } else if (!List.of("==", "!=").contains(condition.operator)
        || !List.of("reliable", "unreliable").contains(condition.value)) {
      throw new InputException(
          "expected == or != and reliable or unreliable, found '" + text + "'");
    }
    return condition;
  }

  /** Whether it holds of a number or a word. Nothing holds of NaN, so a check on one fails. */
  boolean holds(Object found) {
    if (!(found instanceof Number number)) {
      return found.equals(value) == operator.equals("==");
    }
    double left = number.doubleValue();
    double right = Double.parseDouble(value);
    return switch (operator) {
      case "==" -> left == right;
      case "!=" -> left < right || left > right;
      case "<" -> left < right;
      case "<=" -> left <= right;
      case ">" -> left > right;
      default -> left >= right;
    };
  }

  @Override
  public String toString() {
    return stage + "." + figure + " " + operator + " " + value;
  }
}
