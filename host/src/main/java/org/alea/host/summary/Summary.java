package org.alea.host.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.binding.Labels;
import org.alea.diagnostics.ColumnSummary;
import org.alea.diagnostics.Diagnosis;
import org.alea.diagnostics.Moments;
import org.alea.diagnostics.Summarizer;
import org.alea.diagnostics.Warning;
import org.alea.formats.CsvText;
import org.alea.work.Cancellation;
import org.alea.work.Spelling;
import org.alea.work.Workers;

/** The summary of some chains' columns, with the diagnosis that follows from it. */
@SuppressWarnings("exports") // Diagnostics' types are for this module's own methods.
public final class Summary {
  private static final int NUMBERS_AT_ONCE = 1 << 20;
  private static final int FEWEST_COLUMNS_A_THREAD = 16;
  private static final List<String> DIAGNOSED = List.of("divergent__", "treedepth__", "energy__");
  private static final List<String> HEADINGS =
      List.of("mean", "mcse", "sd", "q5", "median", "q95", "ess_bulk", "ess_tail", "r_hat");

  /**
   * The draws to summarize.
   *
   * @param names the columns; those of the algorithm end in {@code __}
   * @param chains their rows
   * @param rows how many of each chain's first rows count
   * @param maxDepth the sampler's limit on tree depth, or 0
   */
  public record Draws(List<String> names, List<DrawStore> chains, int rows, int maxDepth) {
    /** The number of draws in all chains. */
    public long count() {
      return (long) rows * chains.size();
    }

    /** Where a variable's columns are. */
    public int[] placesOf(String variable) {
      return IntStream.range(0, names.size())
          .filter(i -> variableOf(names.get(i)).equals(variable))
          .toArray();
    }

    /** Refuses the name of a variable that has no column. */
    public void require(List<String> variables) {
      for (String name : variables) {
        if (placesOf(name).length == 0) {
          Set<String> known = names.stream().map(Summary::variableOf).collect(Collectors.toSet());
          throw new InputException(
              "option 'keep': the fit has no variable '"
                  + name
                  + "'"
                  + Spelling.suggestion(name, known));
        }
      }
    }

    /** Where the columns of some summaries are. */
    public int[] placesOf(List<ColumnSummary> columns) {
      Set<String> wanted = columns.stream().map(ColumnSummary::name).collect(Collectors.toSet());
      return IntStream.range(0, names.size()).filter(i -> wanted.contains(names.get(i))).toArray();
    }

    /** One column's draws in each chain. */
    public double[][] byChain(int place) {
      return chains.stream()
          .map(chain -> chain.columns(place, place + 1, rows)[0])
          .toArray(double[][]::new);
    }

    /**
     * Shows each of some ascending columns, its chains end to end, with its number among them. One
     * thread takes them in order.
     */
    public void visit(int[] places, int threads, ObjIntConsumer<double[]> visitor) {
      int group = Math.clamp(NUMBERS_AT_ONCE / count(), 1, Math.max(1, places.length / threads));
      Workers.run(
          Math.ceilDiv(places.length, group),
          threads,
          job -> {
            int from = job * group;
            int to = Math.min(places.length, from + group);
            List<double[][]> read =
                chains.stream()
                    .map(chain -> chain.columns(places[from], places[to - 1] + 1, rows))
                    .toList();
            for (int i = from; i < to; i++) {
              double[] all = new double[Math.toIntExact(count())];
              for (int chain = 0; chain < read.size(); chain++) {
                System.arraycopy(
                    read.get(chain)[places[i] - places[from]], 0, all, chain * rows, rows);
              }
              visitor.accept(all, i);
            }
          });
    }
  }

  private final Draws draws;
  private final List<ColumnSummary> columns = new ArrayList<>();
  private final Diagnosis diagnosis;

  /** Summarizes a few columns at a time on each thread. */
  public Summary(Draws draws, int threads, Cancellation cancellation) {
    this.draws = draws;
    int width = draws.names.size();
    long perColumn = Math.max(1, (long) draws.rows * draws.chains.size());
    int share = Math.max(FEWEST_COLUMNS_A_THREAD, Math.ceilDiv(width, threads));
    int group = Math.clamp(NUMBERS_AT_ONCE / perColumn, 1, share);
    ColumnSummary[] summaries = new ColumnSummary[width];
    Map<String, double[][]> statistics = new ConcurrentHashMap<>();
    Workers.run(
        Math.ceilDiv(width, group),
        threads,
        job -> {
          cancellation.check();
          summarize(draws, job * group, Math.min(width, (job + 1) * group), summaries, statistics);
        });
    for (ColumnSummary summary : summaries) {
      if (summary != null) {
        columns.add(summary);
      }
    }
    diagnosis = Diagnosis.of(columns, statistics, draws.chains.size(), draws.maxDepth);
  }

  private Summary(Summary whole, List<String> variables) {
    draws = whole.draws;
    diagnosis = whole.diagnosis;
    whole.columns.stream()
        .filter(column -> variables.contains(variableOf(column.name())))
        .forEach(columns::add);
  }

  /** The columns of some variables alone, with the diagnosis of all. */
  Summary only(List<String> variables) {
    draws.require(variables);
    return new Summary(this, variables);
  }

  private static void summarize(
      Draws draws, int from, int to, ColumnSummary[] out, Map<String, double[][]> statistics) {
    double[][][] byChain = new double[draws.chains.size()][][];
    Arrays.setAll(byChain, chain -> draws.chains.get(chain).columns(from, to, draws.rows));
    Summarizer summarizer = new Summarizer();
    for (int column = from; column < to; column++) {
      double[][] chains = new double[byChain.length][];
      for (int chain = 0; chain < chains.length; chain++) {
        chains[chain] = byChain[chain][column - from];
      }
      String name = draws.names.get(column);
      if (DIAGNOSED.contains(name)) {
        statistics.put(name, chains);
      } else if (name.equals("lp__") || !name.endsWith("__")) {
        out[column] = summarizer.summarize(name, chains);
      }
    }
  }

  /** The variable of a column such as {@code a.1.2} or {@code t:1}. */
  public static String variableOf(String column) {
    int end = 0;
    while (end < column.length() && ".:".indexOf(column.charAt(end)) < 0) {
      end++;
    }
    return column.substring(0, end);
  }

  /** What was summarized. Its stores can be read until their owner closes them. */
  public Draws draws() {
    return draws;
  }

  /** {@code lp__} and the model's columns. */
  public List<ColumnSummary> columns() {
    return columns;
  }

  /** The same, each with its label in its name. */
  public List<ColumnSummary> columns(Labels labels) {
    return columns.stream().map(column -> column.named(labels.named(column.name()))).toList();
  }

  /** For each of {@link #columns()}, its quantiles at some probabilities. */
  double[][] quantiles(double[] probabilities, int threads) {
    int[] places = draws.placesOf(columns);
    double[][] all = new double[places.length][];
    draws.visit(places, threads, (values, i) -> all[i] = Moments.quantiles(values, probabilities));
    return all;
  }

  /** Whether no warning is serious. */
  public boolean reliable() {
    return diagnosis.reliable();
  }

  /** What is wrong, each with what to try. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Warning warning : diagnosis.warnings()) {
      warnings.add(warning.text());
    }
    return warnings;
  }

  /** The figures on which the verdict rests. */
  public Map<String, Object> diagnostics() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("chains", draws.chains.size());
    fields.put("draws_per_chain", draws.rows);
    fields.put("divergences", diagnosis.divergences());
    fields.put("max_depth_hits", diagnosis.maxDepthHits());
    fields.put("e_bfmi", diagnosis.energyFractions());
    fields.put("min_ess_bulk", diagnosis.minEssBulk());
    fields.put("min_ess_tail", diagnosis.minEssTail());
    fields.put("max_r_hat", diagnosis.maxRHat());
    return fields;
  }

  /** An object for each column. One without an ESS has a {@code note} that says why. */
  List<Object> tree(Labels labels, Quantiles more) {
    List<Object> tree = new ArrayList<>();
    for (ColumnSummary column : columns) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("name", column.name());
      if (!labels.of(column.name()).isEmpty()) {
        fields.put("label", labels.of(column.name()));
      }
      double[] figures = figures(column);
      for (int i = 0; i < figures.length; i++) {
        fields.put(HEADINGS.get(i), figures[i]);
      }
      for (int i = 0; i < more.percents().size(); i++) {
        fields.put("q" + more.percents().get(i), more.values()[tree.size()][i]);
      }
      if (!column.kind().reason().isEmpty()) {
        fields.put("note", column.kind().reason());
      }
      tree.add(fields);
    }
    return tree;
  }

  /** A line for each column, at full precision. */
  String csv(Labels labels, Quantiles more) {
    boolean labelled = !labels.sizes().isEmpty();
    StringBuilder text = new StringBuilder("name,").append(String.join(",", HEADINGS));
    int[] added =
        IntStream.range(0, more.percents().size())
            .filter(i -> !HEADINGS.contains("q" + more.percents().get(i)))
            .toArray();
    Arrays.stream(added).forEach(i -> text.append(",q").append(more.percents().get(i)));
    text.append(labelled ? ",label\n" : "\n");
    int row = 0;
    for (ColumnSummary column : columns) {
      text.append(CsvText.cell(column.name()));
      for (double figure : figures(column)) {
        CsvText.appendNumber(text.append(','), figure);
      }
      for (int i : added) {
        CsvText.appendNumber(text.append(','), more.values()[row][i]);
      }
      row++;
      text.append(labelled ? "," + CsvText.cell(labels.of(column.name())) : "").append('\n');
    }
    return text.toString();
  }

  private static double[] figures(ColumnSummary c) {
    return new double[] {
      c.mean(), c.mcse(), c.sd(), c.q5(), c.median(), c.q95(), c.essBulk(), c.essTail(), c.rHat()
    };
  }
}
