package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of {@code examples/pictures} print the right figures, and draw. */
class PicturesTest {
  @TempDir private Path folder;

  /** The decimal numbers that an example prints. */
  private double[] run(String example, String... pictures) throws Exception {
    String source = "../examples/pictures/src/" + example + ".java";
    String printed = PluginRun.ofProcess(Workspace.java(source, folder)).succeeded().out();
    for (String picture : pictures) {
      var svg =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(folder.resolve(picture).toFile());
      assertTrue(svg.getElementsByTagName("path").getLength() > 5);
    }
    return Pattern.compile("-?\\d+\\.\\d+")
        .matcher(printed)
        .results()
        .mapToDouble(r -> Double.parseDouble(r.group()))
        .toArray();
  }

  @Test
  void sobolPointsHaveTheSmallerError() throws Exception {
    double[] errors = run("Integration", "integration.svg");
    assertTrue(errors[0] > 10 * errors[1]);
  }

  @Test
  void bothModesGiveTheSameGradient() throws Exception {
    assertEquals(
        "[11.652, 5.5, 1.716, 11.652, 5.5, 1.716]", Arrays.toString(run("Modes", "modes.svg")));
  }

  @Test
  void stochasticStepsReachTheLeastSquaresLine() throws Exception {
    double[] lines = run("LeastMeanSquares", "path.svg", "residuals.svg");
    assertEquals(lines[2], lines[0], 0.01);
    assertEquals(lines[3], lines[1], 0.01);
  }
}
