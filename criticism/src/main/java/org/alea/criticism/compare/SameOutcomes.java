package org.alea.criticism.compare;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.alea.api.InputException;
import org.alea.binding.Observed;
import org.alea.host.model.Fingerprint;
import org.alea.host.run.Manifest;
import org.alea.host.summary.StoredFit;

/** Refuses to rank fits that scored different numbers. */
public final class SameOutcomes {
  private SameOutcomes() {}

  /** A fit's rows in an order that other fits of the same data share. */
  static int[] order(CrossValidation fit) {
    return fit.observations()
        .map(Observations::inOrderOfData)
        .orElseGet(() -> IntStream.range(0, fit.elpds().length).toArray());
  }

  /**
   * Checks two fits.
   *
   * @return a warning if it can't be told
   */
  static Optional<String> check(CrossValidation first, CrossValidation other) {
    if (first.elpds().length != other.elpds().length) {
      throw new InputException(
          "%s has %d observations and %s has %d; only fits of the same observations compare"
              .formatted(first.folder, first.elpds().length, other.folder, other.elpds().length));
    }
    double[] ours = outcomes(first);
    double[] theirs = outcomes(other);
    boolean known = ours.length > 0 && ours.length == theirs.length;
    if (known) {
      requireSame(first.folder, ours, other.folder, theirs);
    }
    if (known
        && DoubleStream.concat(Arrays.stream(ours), Arrays.stream(theirs))
            .noneMatch(Double::isNaN)) {
      return Optional.empty();
    }
    Set<String> files = dataFiles(first.folder);
    Set<String> otherFiles = dataFiles(other.folder);
    boolean oneIsTransformed = known && Double.isNaN(ours[0]) != Double.isNaN(theirs[0]);
    return oneIsTransformed
            || (!files.isEmpty()
                && !otherFiles.isEmpty()
                && Collections.disjoint(files, otherFiles))
        ? Optional.of(
            "Whether %s and %s score the same outcomes can't be checked. The comparison holds only for the same observations, in the same order and on the same scale: a density of log(y) needs its Jacobian."
                .formatted(first.folder, other.folder))
        : Optional.empty();
  }

  /** Checks two fits by their programs, as far as those show. */
  public static void check(StoredFit first, StoredFit other) {
    if (!first.folder().equals(other.folder())) {
      Observations ours = new Observations(first, first.views().pointwise());
      Observations theirs = new Observations(other, other.views().pointwise());
      double[] values = ours.values(ours.inOrderOfData());
      double[] others = theirs.values(theirs.inOrderOfData());
      if (values.length == others.length && values.length > 0) {
        requireSame(first.folder(), values, other.folder(), others);
      } else if (Collections.disjoint(dataFiles(first.folder()), dataFiles(other.folder()))) {
        throw new InputException(
            "%s and %s were fitted to different observations"
                .formatted(first.folder(), other.folder()));
      }
    }
  }

  private static void requireSame(Path first, double[] ours, Path other, double[] theirs) {
    for (int i = isRecoding(ours, theirs) ? ours.length : 0; i < ours.length; i++) {
      if (Math.abs(ours[i] - theirs[i]) > 1e-9 * Math.abs(ours[i])) {
        throw new InputException(
            "%s and %s were fitted to different outcomes: number %d is %s in one and %s in the other. Only fits of the same observations, on the same scale, compare"
                .formatted(first, other, i + 1, ours[i], theirs[i]));
      }
    }
  }

  private static double[] outcomes(CrossValidation fit) {
    return fit.observations()
        .map(it -> it.values(it.inOrderOfData()))
        .orElseGet(
            () ->
                Observed.read(fit.folder).byReplicate().values().stream()
                    .flatMapToDouble(Arrays::stream)
                    .toArray());
  }

  /** Classes may count from 0 in one program and from 1 in another. */
  private static boolean isRecoding(double[] ours, double[] theirs) {
    double shift = theirs[0] - ours[0];
    return Math.abs(shift) == 1
        && IntStream.range(0, ours.length)
            .allMatch(i -> ours[i] == Math.rint(ours[i]) && theirs[i] - ours[i] == shift);
  }

  private static Set<String> dataFiles(Path fit) {
    if (!Files.exists(fit.resolve(Manifest.FILE))) {
      return Set.of();
    }
    return Manifest.inputs(Manifest.read(fit)).stream()
        .filter(input -> input.role().equals("data"))
        .map(Fingerprint::sha256)
        .collect(Collectors.toSet());
  }
}
