package org.alea.ad.reparameterize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.alea.ad.graph.IntTuples;
import org.alea.ad.graph.ScalarGraph;
import org.alea.ad.graph.TooLarge;

/**
 * Minus the log density as a quadratic in the latent symbols. It has exact terms, and for each
 * piece p of a predictor a learned term ½ w p² − e p.
 */
final class QuadraticEnergy {
  private static final double MOST_PAIRS = 3e7;
  private static final int MOST_PRODUCTS = 6_000_000;

  /** A longer row that outweighs the rest, as a soft sum to zero does, would fill the precision. */
  private static final int LONGEST_LONE_ROW = 30;

  final FormTable rows = new FormTable();

  /** For each learned piece its row, and its predictor's place among the predictors. */
  final int[] pieces;

  final int[] predictorOfPiece;

  /** Products of two effects: a number × the two functions goes to the cell of the two symbols. */
  final IntTuples products = new IntTuples();

  /** The symbols that have a square in an exact term, and so need no ridge. */
  final BitSet anchored = new BitSet();

  /** The coefficients by coordinate of one such row, whose square is kept apart; empty if none. */
  double[] constraint = {};

  private final ScalarGraph graph;
  private final int unit;
  private double[] exact = new double[64];
  private double pairs;

  private record Term(int first, int second, double weight) {}

  /**
   * Collects the terms.
   *
   * @param split whether each of the likelihood's predictors is cut into blocks
   * @throws TooLarge if they have too many products
   */
  QuadraticEnergy(DensityTerms density, LinearForms forms, ScalarGraph graph, boolean split) {
    this.graph = graph;
    unit = rows.add(new LinearForm().add(LinearForm.ONE, graph.constant(1), 1));
    List<Term> terms = new ArrayList<>();
    for (DensityTerms.Product product : density.products) {
      terms.add(term(product, forms));
    }
    int[] predictors = density.predictors.stream().toArray();
    List<LinearForm> whole = Arrays.stream(predictors).mapToObj(forms::of).toList();
    Blocks blocks = split ? new Blocks(graph.inputs(), whole) : null;
    IntStream.Builder pieceRows = IntStream.builder();
    IntStream.Builder owners = IntStream.builder();
    for (int i = 0; i < predictors.length; i++) {
      boolean cut = blocks != null && !density.ofPrior.get(predictors[i]);
      for (LinearForm piece :
          blocks != null && cut ? blocks.split(whole.get(i)) : whole.subList(i, i + 1)) {
        pieceRows.add(rows.add(piece));
        owners.add(i);
        pairs += 0.5 * piece.size * piece.size;
      }
    }
    pieces = pieceRows.build().toArray();
    predictorOfPiece = owners.build().toArray();
    double others = pairs + terms.stream().mapToDouble(this::pairs).sum();
    Predicate<Term> lone = it -> rows.size(it.second) > LONGEST_LONE_ROW && pairs(it) > others / 4;
    terms.stream().filter(lone).forEach(this::keepApart);
    terms.removeIf(lone);
    if (pairs + terms.stream().mapToDouble(this::pairs).sum() > MOST_PAIRS) {
      throw new TooLarge();
    }
    for (Term term : terms) {
      exact = add(term.first, term.second, term.weight, exact);
      for (int at = rows.starts[term.second]; at < rows.starts[term.second + 1]; at++) {
        anchored.set(rows.symbol(rows.entries[at]) + 1);
      }
    }
    for (int i = 0; i < constraint.length; i++) {
      anchored.set(i + 1, anchored.get(i + 1) && constraint[i] == 0);
    }
    for (int piece : pieces) {
      exact = add(piece, piece, 0, add(piece, unit, 0, exact));
    }
  }

  /** Takes a square of fixed coefficients as the constraint. Any other long row is left out. */
  private void keepApart(Term term) {
    double[] coefficients = new double[graph.inputs()];
    for (int at = rows.starts[term.first]; at < rows.starts[term.first + 1]; at++) {
      int effect = rows.entries[at];
      if (rows.symbol(effect) == LinearForm.ONE || !graph.isConstant(rows.node(effect))) {
        return;
      }
      coefficients[rows.symbol(effect)] += Math.sqrt(term.weight) * rows.factors[at];
    }
    constraint = term.first == term.second && term.weight > 0 ? coefficients : constraint;
  }

  /** The coefficient's function goes into the first row, so that a product has two functions. */
  private Term term(DensityTerms.Product product, LinearForms forms) {
    LinearForm first = forms.of(product.first());
    int function = forms.function(product.coefficient());
    int plain = graph.isConstant(function) ? rows.add(first) : -1;
    int scaled = plain;
    if (plain < 0) {
      LinearForm multiple = new LinearForm();
      multiple.add(first, function, 1, graph);
      scaled = rows.add(multiple);
    }
    int second =
        product.second() == ScalarGraph.NONE
            ? unit
            : product.second() == product.first() && plain >= 0
                ? plain
                : rows.add(forms.of(product.second()));
    return new Term(scaled, second, -2 * forms.number(product.coefficient()));
  }

  private double pairs(Term term) {
    return 0.5 * rows.size(term.first) * rows.size(term.second);
  }

  /** Adds the products of ½ weight × first × second to some numbers, which it may replace. */
  private double[] add(int first, int second, double weight, double[] numbers) {
    double[] sums = numbers;
    for (int p = rows.starts[first]; p < rows.starts[first + 1]; p++) {
      int end = first == second ? p + 1 : rows.starts[second + 1];
      for (int q = rows.starts[second]; q < end; q++) {
        int a = rows.entries[p];
        int b = rows.entries[q];
        if (rows.symbol(a) != LinearForm.ONE || rows.symbol(b) != LinearForm.ONE) {
          int product = products.intern(Math.min(a, b), Math.max(a, b), 0, 0);
          if (product >= sums.length) {
            sums = grown(sums);
          }
          double share = rows.symbol(a) == rows.symbol(b) ? 1 : 0.5;
          double twice = first == second && p != q ? 2 : 1;
          sums[product] += share * twice * weight * rows.factors[p] * rows.factors[q];
        }
      }
    }
    return sums;
  }

  private static double[] grown(double[] sums) {
    if (sums.length > MOST_PRODUCTS) {
      throw new TooLarge();
    }
    return Arrays.copyOf(sums, sums.length + sums.length / 2);
  }

  /**
   * The number of each product.
   *
   * @param learned w and e for each piece in turn, from some place on
   */
  double[] numbers(double[] learned, int from) {
    double[] numbers = Arrays.copyOf(exact, products.size());
    for (int i = 0; i < pieces.length; i++) {
      add(pieces[i], pieces[i], learned[from + 2 * i], numbers);
      add(pieces[i], unit, -2 * learned[from + 2 * i + 1], numbers);
    }
    return numbers;
  }
}
