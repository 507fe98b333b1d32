package org.alea.host.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Adaptation;
import org.alea.api.DataValue;
import org.alea.api.InverseMetric;
import org.alea.api.Model;
import org.alea.api.Reparameterization;
import org.alea.work.Document;

/**
 * An inverse metric as JSON. {@code inv_metric} is what CmdStan reads: a list of variances or a
 * matrix. A low-rank metric puts its diagonal there, and the whole in {@code low_rank}. Those are
 * in the model's own coordinates. A chain in learned ones adds {@code reparameterized}, with the
 * same keys and the coordinates' state.
 */
public final class MetricFile {
  private static final int FORMAT = 1;
  private static final String REPARAMETERIZED = "reparameterized";

  private MetricFile() {}

  /** Where a run folder keeps a chain's metric. */
  public static Path in(Path folder, int chain) {
    return folder.resolve("chain-" + chain + ".metric.json");
  }

  /**
   * Coordinates that warm-up learned.
   *
   * @param coordinates of the model
   * @param adaptation what the sampler settled on in them
   */
  public record Learned(Reparameterization.Coordinates coordinates, Adaptation adaptation) {}

  /** Writes what a chain's warm-up settled on. */
  public static void write(Path file, Adaptation adaptation, Optional<Learned> learned) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("format", FORMAT);
    fields.put("coordinates", "model");
    fields.put("step_size", adaptation.stepSize());
    fields.putAll(tree(adaptation.inverseMetric()));
    if (learned.isPresent()) {
      Map<String, Object> own = new LinkedHashMap<>();
      own.put("coordinates", "learned");
      own.put("step_size", learned.get().adaptation.stepSize());
      own.putAll(tree(learned.get().adaptation.inverseMetric()));
      own.put("state", learned.get().coordinates.state());
      fields.put(REPARAMETERIZED, own);
    }
    Document.write(file, fields);
  }

  /** Writes a list of variances or a matrix, as some other file gave it. */
  public static void write(Path file, DataValue metric) {
    double[] values = metric.reals();
    Document.write(
        file,
        Map.of("inv_metric", metric.dims().length == 2 ? rows(values, metric.dims()[1]) : values));
  }

  /** The learned coordinates in a file, if it has any and they are the model's. */
  static Optional<Learned> readLearned(Path file, Model model) {
    Document own = Document.read(file).get(REPARAMETERIZED);
    if (!own.exists()) {
      return Optional.empty();
    }
    Adaptation adaptation =
        new Adaptation(own.get("step_size").number(), read(own, model.dimension()));
    return model
        .capability(Reparameterization.class)
        .flatMap(it -> it.restore(own.get("state").numbers()))
        .map(coordinates -> new Learned(coordinates, adaptation));
  }

  static Map<String, Object> tree(InverseMetric metric) {
    Map<String, Object> fields = new LinkedHashMap<>();
    int n = metric.dimension();
    boolean dense = metric.form() == InverseMetric.Form.DENSE;
    fields.put("inv_metric", dense ? rows(metric.values(), n) : metric.diagonal());
    if (metric.form() == InverseMetric.Form.LOW_RANK) {
      Map<String, Object> whole = new LinkedHashMap<>();
      whole.put("scales", metric.values());
      whole.put("eigenvalues", metric.eigenvalues());
      whole.put("eigenvectors", rows(metric.eigenvectors(), n));
      fields.put("low_rank", whole);
    }
    return fields;
  }

  private static List<double[]> rows(double[] flat, int width) {
    List<double[]> rows = new ArrayList<>();
    for (int from = 0; from < flat.length; from += width) {
      rows.add(Arrays.copyOfRange(flat, from, from + width));
    }
    return rows;
  }

  static InverseMetric read(Path file, int dimension) {
    Document document = Document.read(file);
    return read(document.get("format").exists() ? document.ofFormat(FORMAT) : document, dimension);
  }

  static InverseMetric read(Document document, int dimension) {
    Document lowRank = document.get("low_rank");
    if (lowRank.exists()) {
      double[] eigenvalues =
          positive(lowRank.get("eigenvalues"), lowRank.get("eigenvalues").numbers());
      return InverseMetric.ofLowRank(
          positive(lowRank.get("scales"), lowRank.get("scales").numbers(dimension)),
          eigenvalues,
          flat(lowRank.get("eigenvectors"), eigenvalues.length, dimension));
    }
    Document plain = document.get("inv_metric");
    if (!plain.items().isEmpty() && plain.items().getFirst().isList()) {
      InverseMetric dense = InverseMetric.ofDense(dimension, flat(plain, dimension, dimension));
      positive(plain, dense.diagonal());
      return dense;
    }
    return InverseMetric.ofDiagonal(positive(plain, plain.numbers(dimension)));
  }

  private static double[] flat(Document matrix, int height, int width) {
    List<Document> rows = matrix.items();
    if (rows.size() != height) {
      throw matrix.error("expected " + height + " rows, found " + rows.size());
    }
    double[] flat = new double[height * width];
    for (int row = 0; row < height; row++) {
      System.arraycopy(rows.get(row).numbers(width), 0, flat, row * width, width);
    }
    return flat;
  }

  private static double[] positive(Document place, double[] values) {
    for (double value : values) {
      if (!(value > 0 && Double.isFinite(value))) {
        throw place.error("expected positive finite variances, found " + value);
      }
    }
    return values;
  }
}
