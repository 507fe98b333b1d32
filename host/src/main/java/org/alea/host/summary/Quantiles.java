package org.alea.host.summary;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.alea.api.Option;
import org.alea.host.model.ModelOptions;

/**
 * The quantiles that a user asks for.
 *
 * @param percents each as it is written in a heading, without the sign
 * @param values for each column of a summary
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Quantiles(List<String> percents, double[][] values) {
  static final Quantiles USUAL = new Quantiles(List.of(), new double[0][]);

  /** From a list of probabilities, or of percentages if one has the sign or is above 1. */
  static Quantiles of(String list, Summary summary, int threads) {
    Option<Double> number = Option.real("quantiles", 0, "").atLeast(0).atMost(100);
    double[] given =
        ModelOptions.words(list.replace("%", "")).stream().mapToDouble(number::parse).toArray();
    int digits = list.contains("%") || Arrays.stream(given).anyMatch(x -> x > 1) ? 0 : 2;
    List<BigDecimal> percents =
        Arrays.stream(given).mapToObj(x -> BigDecimal.valueOf(x).movePointRight(digits)).toList();
    return given.length == 0
        ? USUAL
        : new Quantiles(
            percents.stream().map(it -> it.stripTrailingZeros().toPlainString()).toList(),
            summary.quantiles(
                percents.stream().mapToDouble(it -> it.movePointLeft(2).doubleValue()).toArray(),
                threads));
  }
}
