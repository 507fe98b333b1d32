package org.alea.stan.tables;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.alea.api.Data;
import org.alea.api.DataValue;

/** A generated model of simulated data in which many rows agree, wholly or in part. */
final class RepeatedRows {
  private static final String PROGRAM =
      """
      functions {
        real own_%1$s(%2$s y, real m, real s, int trials) { return %3$s; }
      }
      data {
        int N;
        array[N] int<lower=1, upper=4> g;
        array[N] int<lower=0, upper=1> flag;
        array[N] int<lower=0> trials;
        array[5] int edges;
        vector[N] x;
        vector[N] w;
        matrix[N, 3] X;
        array[N] %2$s y;
      }
      parameters {
        vector[4] a;
        vector[3] beta;
        real b;
        real<lower=0> s;
        vector<lower=0>[4] scales;
        real<lower=0, upper=1> share;
      }
      transformed parameters {
        vector[N] early = %4$s;
      }
      model {
        a ~ normal(b, s);
        %5$s
      }
      generated quantities {
        vector[N] log_lik;
        for (n in 1:N) log_lik[n] = %6$s;
      }
      """;

  /** In the arguments, M stands for an unbounded mean, S for a scale and T for the trials. */
  private record Family(String name, boolean discrete, String arguments, Outcome outcome) {
    String suffix() {
      return discrete ? "lpmf" : "lpdf";
    }

    String given(String mean, String scale, String trials) {
      return arguments.replace("M", "(" + mean + ")").replace("S", scale).replace("T", trials);
    }

    String call(String y, String mean, String scale, String trials) {
      return "%s_%s(%s | %s)".formatted(name, suffix(), y, given(mean, scale, trials));
    }
  }

  private interface Outcome {
    double from(double uniform);
  }

  private record Mean(String ofRow, String ofAll) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family("normal", false, "M, S", u -> 8 * u - 3),
          new Family("lognormal", false, "M, S", u -> 0.1 + 3 * u),
          new Family("student_t", false, "3 + S, M, S", u -> 8 * u - 3),
          new Family("exponential", false, "exp(M)", u -> 3 * u),
          new Family("gamma", false, "S, exp(M)", u -> 0.1 + 3 * u),
          new Family("weibull", false, "S, exp(M)", u -> 0.1 + 3 * u),
          new Family("beta", false, "exp(M), S", u -> 0.05 + 0.9 * u),
          new Family("poisson", true, "exp(M)", u -> Math.floor(7 * u)),
          new Family("poisson_log", true, "M", u -> Math.floor(7 * u)),
          new Family("neg_binomial_2_log", true, "M, S", u -> Math.floor(7 * u)),
          new Family("bernoulli", true, "inv_logit(M)", u -> Math.floor(2 * u)),
          new Family("bernoulli_logit", true, "M", u -> Math.floor(2 * u)),
          new Family("binomial", true, "T, inv_logit(M)", u -> Math.floor(4 * u)),
          new Family("binomial_logit", true, "T, M", u -> Math.floor(4 * u)));

  private static final List<Mean> MEANS =
      List.of(
          new Mean("b", "rep_vector(b, N)"),
          new Mean("a[g[n]]", "a[g]"),
          new Mean("a[g[n]] + b * x[n]", "a[g] + b * x"),
          new Mean("b + X[n] * beta", "b + X * beta"),
          new Mean("a[g[n]] * exp(b * x[n])", "a[g] .* exp(b * x)"));

  private final Random random;
  private final Family family;
  private final String text;
  private final Data data;

  RepeatedRows(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    family = FAMILIES.get((int) (seed % FAMILIES.size()));
    Mean mean = MEANS.get(random.nextInt(MEANS.size()));
    boolean pooled = random.nextBoolean();
    String term = family.call("y[n]", mean.ofRow(), pooled ? "s" : "scales[g[n]]", "trials[n]");
    text =
        PROGRAM.formatted(
            family.suffix(),
            family.discrete() ? "int" : "real",
            family.call("y", "m", "s", "trials"),
            mean.ofAll(),
            likelihood(mean, pooled, term),
            term);
    data = simulate(List.of(5, 40, 300, 1100).get(random.nextInt(4)));
  }

  String text() {
    return text;
  }

  Data data() {
    return data;
  }

  private String likelihood(Mean mean, boolean pooled, String term) {
    String all = pooled ? "s" : "scales[g]";
    String one = pooled ? "s" : "scales[g[n]]";
    String other = family.call("y[n]", "-b", "scales[1]", "trials[n]");
    String local = family.name() + "(" + family.given("mu", all, "trials") + ")";
    String slice = "edges[j] + 1:edges[j + 1]";
    List<String> forms =
        List.of(
            "y ~ %s(%s);".formatted(family.name(), family.given(mean.ofAll(), all, "trials")),
            "target += %s;".formatted(family.call("y", "early", all, "trials")),
            "for (n in 1:N) target += %s;".formatted(term),
            "for (n in 1:N) target += w[n] * %s;".formatted(term),
            "for (n in 1:N) y[n] ~ own(%s, %s, trials[n]);".formatted(mean.ofRow(), one),
            "for (n in 1:N) target += log_mix(share, %s, %s);".formatted(term, other),
            "for (n in 1:N) if (flag[n]) target += %s; else target += %s;".formatted(term, other),
            "for (n in 1:N) if (x[n] < b) target += %s;".formatted(term),
            "vector[N] mu; for (n in 1:N) mu[n] = %s; y ~ %s;".formatted(mean.ofRow(), local),
            "vector[N] t; for (n in 1:N) t[n] = %s; target += dot_product(w, t);".formatted(term),
            "for (j in 1:4) target += %s;"
                .formatted(family.call("y[" + slice + "]", "a[j]", "s", "trials[" + slice + "]")));
    return forms.get(random.nextInt(forms.size()));
  }

  private Data simulate(int rows) {
    Map<String, DataValue> values = new HashMap<>();
    values.put("N", DataValue.of(rows));
    values.put("g", DataValue.of(random.ints(rows, 1, 5).toArray()));
    values.put("flag", DataValue.of(random.ints(rows, 0, 2).toArray()));
    values.put("trials", DataValue.of(random.ints(rows, 3, 6).toArray()));
    values.put("edges", DataValue.of(new int[] {0, rows / 5, rows / 5, rows / 2, rows}));
    values.put("x", DataValue.of(column(rows, u -> 2 * u - 1)));
    values.put("w", DataValue.of(column(rows, u -> 3 * u)));
    values.put("X", DataValue.of(column(3 * rows, u -> u - 0.5), new int[] {rows, 3}));
    double[] y = column(rows, family.outcome());
    int[] counts = Arrays.stream(y).mapToInt(value -> (int) value).toArray();
    values.put("y", family.discrete() ? DataValue.of(counts) : DataValue.of(y));
    return Data.of("simulated", values);
  }

  /** Values that repeat often, or never. */
  private double[] column(int length, Outcome outcome) {
    boolean coarse = random.nextInt(3) > 0;
    return random
        .doubles(length)
        .map(u -> outcome.from(coarse ? Math.floor(3 * u) / 3 : u))
        .toArray();
  }
}
