package org.alea.diagnostics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.alea.diagnostics.ColumnSummary.Kind;
import org.junit.jupiter.api.Test;

class SummaryTableTest {
  private static final ColumnSummary RATE =
      new ColumnSummary(
          "rate",
          1000.12345,
          0.00123,
          0.0456,
          1000.05,
          1000.12,
          1000.2,
          1400.4,
          900,
          1.0012,
          Kind.VARYING);

  @Test
  void showsEnoughDigitsAndSaysWhyThereIsNoEss() {
    ColumnSummary constant = new Summarizer().summarize("k", new double[][] {{3, 3, 3, 3}});
    assertEquals(
        """
                  mean    mcse      sd        5%       50%       95%  ess_bulk  ess_tail  r_hat
        rate  1000.123  0.0012  0.0456  1000.050  1000.120  1000.200      1400       900  1.001
        k            3       -       0         3         3         3         -         -      -\
          no ESS: constant
        """,
        SummaryTable.format(List.of(RATE, constant), true));
  }

  @Test
  void manyColumnsFoldIntoALine() {
    assertEquals(
        "y: 2 columns, medians from 1000 to 1000, least ESS 900, largest R-hat 1.001\n",
        SummaryTable.folded("y", List.of(RATE, RATE), true));
  }

  @Test
  void extremeNumbersGetAnExponent() {
    assertEquals("-1.23e-7", Figures.significant(-1.234e-7, 3));
    assertEquals("1.00e9", Figures.significant(9.999e8, 3));
    assertEquals("12346", Figures.significant(12345.6, 3));
  }
}
