package org.alea.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class OptionTest {
  private static final Option<Integer> DEPTH =
      Option.integer("depth", 10, "").atLeast(1).atMost(30);
  private static final Option<Double> RATE = Option.real("rate", 0.8, "").above(0).below(1);

  @Test
  void closedBoundsAreAllowedAndOpenOnesAreNot() {
    assertEquals(1, DEPTH.parse("1"));
    assertEquals(30, DEPTH.parse("3e1"));
    assertEquals(0.5, RATE.parse(".5"));
    assertThrows(InputException.class, () -> DEPTH.parse("31"));
    assertThrows(InputException.class, () -> RATE.parse("0"));
    assertThrows(InputException.class, () -> RATE.parse("1"));
  }

  @Test
  void whatIsNotAFiniteNumberOfTheTypeIsRefused() {
    for (String text : List.of("NaN", "Infinity", "1e999", "0,5", "1f", "")) {
      assertThrows(InputException.class, () -> Option.real("x", 0, "").parse(text), text);
    }
    for (String text : List.of("2.5", "3000000000", "1e-999999999")) {
      assertThrows(InputException.class, () -> Option.integer("n", 0, "").parse(text), text);
    }
  }

  @Test
  void aRefusalSaysWhatWasExpectedAndFound() {
    assertEquals(
        "option 'rate': expected a number > 0 and < 1, found '2'",
        assertThrows(InputException.class, () -> RATE.parse("2")).getMessage());
    Option<String> metric = Option.choice("metric", List.of("diag", "dense"), "");
    assertEquals(
        "option 'metric': expected one of diag, dense, found 'full'",
        assertThrows(InputException.class, () -> metric.parse("full")).getMessage());
  }

  @Test
  void optionsKnowWhatWasGiven() {
    Options options = Options.none().with("depth", 10);
    assertTrue(options.has(DEPTH));
    assertFalse(options.has(RATE));
    assertEquals(0.8, options.get(RATE));
  }

  @Test
  void aSwitchIsReadInAnyLetterCase() {
    assertEquals(true, Option.flag("on", "").parse("True"));
    assertEquals(false, Option.flag("on", "").parse("FALSE"));
  }
}
