package org.alea.ad.marginalize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.alea.ad.ir.Site;

/**
 * The order in which the integers are summed out, the cheapest first. Each scope has a table of log
 * values, whose first element runs fastest. Summing an element out of the tables that have it makes
 * one more table, and all lie one after another in one array.
 */
final class EliminationPlan {
  /**
   * The sum over one element.
   *
   * @param others the scope of its result
   * @param result where that lies
   * @param inputs how many tables it adds up
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Step(int element, int size, int[] others, int results, int result, int inputs) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Table(int[] scope, int offset, Site site) {}

  private record Candidate(int element, double cost) {}

  final Elements elements;
  final Step[] steps;

  /** For each step, each joint value of its others, each of its own and each input: a place. */
  final int[] sources;

  /** Where the total of each set of integers that no term ties to another lies. */
  final int[] totals;

  /** For each table of the terms, where it ends and the set that it belongs to. */
  final int[] tableEnds;

  final int[] tableSets;

  /** The length of the tables of the terms, and that of all. */
  final int given;

  final int length;

  private final Map<List<Integer>, Table> tables = new LinkedHashMap<>();
  private final int[] sets;
  private int end;
  private double work;

  /** For terms with these scopes, of which none is empty. */
  EliminationPlan(List<Scopes.Term> terms, Elements elements) {
    this.elements = elements;
    int count =
        Math.max(
            elements.count(), 1 + terms.stream().mapToInt(term -> term.scope()[0]).max().orElse(0));
    terms.forEach(
        term ->
            tables.computeIfAbsent(
                key(term.scope()), _ -> table(term.scope(), term.statement().site())));
    given = end;
    List<Set<Table>> having = Stream.<Set<Table>>generate(LinkedHashSet::new).limit(count).toList();
    tables
        .values()
        .forEach(
            table -> Arrays.stream(table.scope).forEach(element -> having.get(element).add(table)));
    IntStream.Builder places = IntStream.builder();
    List<Step> made = new ArrayList<>();
    for (int element : order(count)) {
      made.add(step(element, having, places));
    }
    steps = made.toArray(Step[]::new);
    sources = places.build().toArray();
    length = end;
    sets = new int[count];
    IntStream.Builder roots = IntStream.builder();
    int found = 0;
    for (Step step : made.reversed()) {
      sets[step.element] = step.others.length > 0 ? sets[step.others[0]] : found++;
      if (step.others.length == 0) {
        roots.add(step.result);
      }
    }
    totals = roots.build().toArray();
    tableEnds =
        tables.values().stream()
            .mapToInt(it -> it.offset + (int) elements.size(it.scope))
            .toArray();
    tableSets = tables.values().stream().mapToInt(it -> sets[it.scope[0]]).toArray();
  }

  private static List<Integer> key(int[] scope) {
    return Arrays.stream(scope).boxed().toList();
  }

  private Table table(int[] scope, Site site) {
    if (scope.length > Scopes.LARGEST || end + elements.size(scope) > Elements.LIMIT) {
      throw elements.tooLarge(site, scope, end + elements.size(scope));
    }
    Table table = new Table(scope, end, site);
    end += (int) elements.size(scope);
    return table;
  }

  /** Where the table of a term's scope starts. */
  int offset(int[] scope) {
    return Objects.requireNonNull(tables.get(key(scope))).offset;
  }

  /** The place among the totals of the set that an element is in. */
  int set(int element) {
    return sets[element];
  }

  /** Takes next the element whose neighbours have the fewest joint values. */
  private int[] order(int count) {
    List<Set<Integer>> neighbours =
        Stream.<Set<Integer>>generate(HashSet::new).limit(count).toList();
    double[] costs = new double[count];
    Consumer<Collection<Integer>> tie =
        clique ->
            clique.forEach(
                a ->
                    clique.forEach(
                        b ->
                            costs[a] +=
                                !a.equals(b) && neighbours.get(a).add(b)
                                    ? Math.log(elements.size(b))
                                    : 0));
    tables.keySet().forEach(tie);
    PriorityQueue<Candidate> queue =
        new PriorityQueue<>(
            Comparator.comparingLong((Candidate it) -> Math.round(1000 * it.cost))
                .thenComparingInt(Candidate::element));
    IntStream.range(0, count).forEach(element -> queue.add(new Candidate(element, costs[element])));
    Set<Integer> order = new LinkedHashSet<>();
    while (!queue.isEmpty()) {
      Candidate next = queue.poll();
      if (next.cost == costs[next.element] && order.add(next.element)) {
        Set<Integer> own = neighbours.get(next.element);
        if (next.cost > Math.log(Elements.LIMIT)) {
          Site site =
              tables.values().stream()
                  .filter(it -> it.scope.length > 1 && key(it.scope).contains(next.element))
                  .map(Table::site)
                  .findFirst()
                  .orElse(Site.NONE);
          throw elements.tooLarge(
              site, own.stream().mapToInt(Integer::intValue).toArray(), Math.exp(next.cost));
        }
        tie.accept(own);
        for (int other : own) {
          neighbours.get(other).remove(next.element);
          costs[other] -= Math.log(elements.size(next.element));
          queue.add(new Candidate(other, costs[other]));
        }
      }
    }
    return order.stream().mapToInt(Integer::intValue).toArray();
  }

  private Step step(int element, List<Set<Table>> having, IntStream.Builder places) {
    List<Table> inputs = List.copyOf(having.get(element));
    int[] others =
        inputs.stream()
            .flatMapToInt(table -> Arrays.stream(table.scope))
            .filter(it -> it != element)
            .distinct()
            .sorted()
            .toArray();
    Site site = inputs.isEmpty() ? Site.NONE : inputs.getFirst().site;
    int size = elements.size(element);
    work += elements.size(others) * size * inputs.size();
    if (work > Elements.LIMIT) {
      throw elements.tooLarge(site, Scopes.union(others, new int[] {element}), work);
    }
    Table result = table(others, site);
    for (int other : others) {
      inputs.forEach(having.get(other)::remove);
      having.get(other).add(result);
    }
    int results = (int) elements.size(others);
    int[] values = new int[others.length];
    for (int joint = 0; joint < results; joint++) {
      for (int i = 0, rest = joint; i < others.length; rest /= elements.size(others[i++])) {
        values[i] = rest % elements.size(others[i]);
      }
      for (int value = 0; value < size; value++) {
        int own = value;
        inputs.forEach(
            table ->
                places.add(
                    table.offset
                        + place(
                            table.scope,
                            it -> it == element ? own : values[Arrays.binarySearch(others, it)])));
      }
    }
    return new Step(element, size, others, results, result.offset, inputs.size());
  }

  /** The place in a scope's table of its elements' values, each counted from 0. */
  int place(int[] scope, IntUnaryOperator value) {
    int place = 0;
    for (int i = scope.length - 1; i >= 0; i--) {
      place = place * elements.size(scope[i]) + value.applyAsInt(scope[i]);
    }
    return place;
  }
}
