package com.example.taxi;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Why a row of the file gives no trip. */
enum Skip {
  EMPTY("with no point"),
  ONE_POINT("with one point"),
  GAPS("marked MISSING_DATA");

  private final String words;

  Skip(String words) {
    this.words = words;
  }

  /** A sentence for counts in this order. */
  static String describe(int[] counts) {
    return Arrays.stream(values())
        .map(why -> String.format(Locale.ROOT, "%,d %s", counts[why.ordinal()], why.words))
        .collect(Collectors.joining(", ", "Skipped: ", "."));
  }
}
