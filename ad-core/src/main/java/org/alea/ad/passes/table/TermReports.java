package org.alea.ad.passes.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.ad.ir.Site;
import org.alea.ad.passes.table.aggregate.Aggregation;
import org.alea.api.Explanation;

/** What happened to the terms of each line. */
final class TermReports {
  private final Map<Site, Report> lines = new LinkedHashMap<>();

  /** What happened to the terms of one statement. */
  record Report(long rows, long evaluated, Aggregation.Method method, String reason) {
    Report plus(Report other) {
      return new Report(
          rows + other.rows,
          evaluated + other.evaluated,
          method.compareTo(other.method) > 0 ? method : other.method,
          reason.isEmpty() ? other.reason : reason);
    }
  }

  void add(Site site, Report report) {
    lines.merge(site, report, Report::plus);
  }

  List<Explanation.Term> terms() {
    List<Explanation.Term> terms = new ArrayList<>();
    lines.forEach(
        (site, r) ->
            terms.add(
                new Explanation.Term(
                    site.line(), r.rows(), r.evaluated(), r.method().label(), r.reason())));
    terms.sort(Comparator.comparingInt(Explanation.Term::line));
    return terms;
  }
}
