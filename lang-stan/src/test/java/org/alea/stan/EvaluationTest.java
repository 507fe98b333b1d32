package org.alea.stan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.alea.api.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What expressions and statements compute, as {@code print} shows it. */
class EvaluationTest {
  private static String run(String statements) {
    Source source = Source.of("model.stan", "transformed data { " + statements + " }");
    return String.join(" ", Stan.printed(source));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          -2 ^ 2                               ==> -4
          2 ^ 3 ^ 2                            ==> 512
          2 ^ -1                               ==> 0.5
          10 - 4 - 3                           ==> 3
          2 * 7 %/% 2                          ==> 6
          -7 / 2, " ", -7 % 2                  ==> -3 -1
          1 || 0 && 0                          ==> 1
          1 < 2 == 2 < 3                       ==> 1
          0 ? 1 : 0 ? 2 : 3                    ==> 3
          (1 ? 1 : 0.5) / 2                    ==> 0.5
          {1, 2.0}[1] / 2                      ==> 0.5
          1_000 + .5e1 + 2.                    ==> 1007
          2 / [[1, 2], [4, 8]]                 ==> [[2,1],[0.5,0.25]]
          [2, 8] / [[2, 0], [0, 4]]            ==> [1,2]
          [[2, 0], [0, 4]] \\ [2, 8]'          ==> [1,2]
          (1, ({2, 3}, 4.5))                   ==> (1,([2,3],4.5))
          {(1, 2), (3, 4)}[2:]                 ==> [(3,4)]
          1234567.0, " ", 1e-5, " ", 1234567   ==> 1.23457e+06 1e-05 1234567
          0 && {1}[2], 1 || {1}[2]             ==> 01
          """)
  void anExpressionHasStansValue(String expression, String wanted) {
    assertEquals(wanted, run("print(" + expression + ");"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          for (x in [[1, 2], [3, 4]]) print(x);                               ==> 1 2 3 4
          for (i in 1:9) { if (i == 2) continue; if (i > 3) break; print(i); } ==> 1 3
          for (i in 1:2) { real x; print(is_nan(x)); x = 1; }                 ==> 1 1
          int n; print(n);                                                    ==> -2147483648
          int n = 7; n /= 2; n *= n; print(n);                                ==> 9
          int n = 0; while (n < 200) { n += 1; if (n == 99) break; } print(n); ==> 99
          if (0) if (1) print(1); else print(2); print(3);                    ==> 3
          array[2] int x = {2, 1}; x[x] = {7, 8}; print(x);                   ==> [8,7]
          vector[2] x = [1, 2]'; x[rows(x)] = 5; print(x);                    ==> [1,5]
          """)
  void statementsRunAsInStan(String statements, String wanted) {
    assertEquals(wanted, run(statements));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
          vector[2] x; x[3] = 1;                 ==> index 3 is out of range for x: expected 1 to 2
          matrix[2, 2] x; print(x[1, {1, 0}]);   ==> index 0 is out of range for dimension 2 of x
          vector[2] x; print(x[2:3]);            ==> the range 2:3 is out of range
          vector[2] x = [1, 2, 3]';              ==> the left side has size 2, and the right side 3
          int n = -1; vector[n] x;               ==> x is declared with size n = -1
          print({[1], [1, 2]});                  ==> the sizes 1 and 2 must be equal
          real<lower=0> x = -1;                  ==> x is -1, but must be at least 0
          simplex[2] x = [0.5, 0.6]';            ==> x is not a simplex
          tuple(real, int<upper=1>) x = (1, 2);  ==> x.2 is 2, but must be at most 1
          fatal_error("bad ", [1, 2], " {}");    ==> bad [1,2] {}
          matrix[100000, 100000] x;              ==> elements; the limit is
          """)
  void aFaultAtRunTimeNamesItsCause(String statements, String wanted) {
    Stan.assertRefused(wanted, () -> run(statements));
  }
}
