package com.example.taxi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.Data;
import org.alea.api.Stage;

/** Fills in the study's page, which is one file and needs no network. */
public final class PageStage implements Stage {
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  /** Made by the service loader. */
  public PageStage() {}

  @Override
  public String name() {
    return "taxi-page";
  }

  @Override
  public String description() {
    return "Draws the taxi study's subspaces, maps and predicted durations";
  }

  @Override
  public Data run(Context context) throws IOException {
    Data data = context.data();
    int[] rows = data.require("sample_row").ints();
    boolean simulated = number(data, "routes") > 0;
    Map<String, String> blanks = new HashMap<>();
    blanks.put("trips", count(number(data, "N")) + (simulated ? " simulated" : ""));
    blanks.put(
        "origin",
        simulated
            ? "Every figure here is from simulated trips, along known routes in an invented town."
            : "The trips are from the file that the study was given.");
    blanks.put("skipped", Skip.describe(data.require("skipped").ints()));
    blanks.put("sampled", count(rows.length));
    blanks.put("shown", count(Figures.shown(rows.length)));
    blanks.put("held", count(data.require("held_minutes").size()));
    for (String name : List.of("rmse_mean", "rmse_plain", "rmse_supervised", "gain", "gain_se")) {
      blanks.put(name, decimal(number(data, name)));
    }
    for (String model : List.of("plain", "supervised")) {
      describe(data, model).forEach((name, html) -> blanks.put(name + "_" + model, html));
    }
    Path page = context.folder().resolve("index.html");
    Files.writeString(
        page,
        BLANK
            .matcher(template())
            .replaceAll(
                blank ->
                    Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1))))));
    context.note("the study's page is " + page);
    return Data.empty();
  }

  private static Map<String, String> describe(Data data, String model) {
    int kept = (int) number(data, "kept_" + model);
    int[] all = data.require("cluster_" + model).ints();
    int[] clusters =
        IntStream.of(data.require("sample_row").ints()).map(row -> all[row - 1]).toArray();
    double[] centre = data.require("centre").reals();
    double[] km = data.require("sample_x").reals().clone();
    Arrays.setAll(km, i -> km[i] + centre[i % centre.length]);
    double agreement = number(data, "adjusted_rand_" + model);
    return Map.of(
        "kept", count(kept),
        "relevance", Figures.relevance(data.require("relevance_" + model).reals(), kept),
        "map", Figures.map(km, clusters),
        "legend", legend(data.require("sizes_" + model).reals()),
        "agreement",
            Double.isNaN(agreement)
                ? ""
                : "Adjusted Rand index against the known routes: " + decimal(agreement) + ".",
        "durations",
            Figures.durations(
                data.require("held_minutes").reals(), data.require("predicted_" + model).reals()));
  }

  private static String legend(double[] sizes) {
    return IntStream.range(0, sizes.length)
        .filter(c -> sizes[c] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(c -> -sizes[c]))
        .map(
            c ->
                "<span title='cluster %d'><i style='background:%s'></i>%s</span>"
                    .formatted(c + 1, Figures.colour(c + 1), count(sizes[c])))
        .collect(Collectors.joining(" "));
  }

  private static String template() throws IOException {
    try (InputStream in =
        Objects.requireNonNull(PageStage.class.getResourceAsStream("page.html"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static double number(Data data, String name) {
    return data.require(name).reals()[0];
  }

  private static String count(double value) {
    return String.format(Locale.ROOT, "%,.0f", value);
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
