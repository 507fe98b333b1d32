package org.alea.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;
import org.alea.host.methods.Methods;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.summary.FitDraws;

/** A folder in which a test writes files and fits programs, with the class path's plugins. */
public final class Fits {
  public final Bench bench = new Bench();
  private final Path folder;

  public Fits(Path folder) {
    this.folder = folder;
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  public Path write(String name, String text) {
    try {
      return Files.writeString(path(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The run folder of {@link #fit}. */
  public Path output() {
    return path("fit");
  }

  /** Fits a program with seed 1, and options such as {@code "draws=10 thin=2"}. */
  public Outcome fit(String method, String program, String words, Path... data) {
    String file = write("model.stan", program).toString();
    return run(
        new FitRequest(
            Methods.named(method).orElseThrow(),
            new ModelRequest(file, List.of(data), Data.empty(), List.of()),
            Bench.options(("seed=1 " + words).strip()),
            output(),
            RunFolder.Mode.NEW,
            null,
            ""));
  }

  public Outcome run(FitRequest request) {
    try (Session session = bench.session()) {
      return Fitting.run(request, session).outcome();
    }
  }

  public double mean(String variable) {
    return FitDraws.read(output()).mean(variable).reals()[0];
  }

  public double sd(String variable) {
    return FitDraws.read(output()).sd(variable).reals()[0];
  }
}
