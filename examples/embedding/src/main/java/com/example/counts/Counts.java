package com.example.counts;

import java.nio.file.Path;
import org.alea.api.Options;
import org.alea.host.Fit;
import org.alea.host.Host;
import org.alea.host.LoadedModel;

/** Samples a model and prints its summary. The arguments are the model and its data file. */
public final class Counts {
  private Counts() {}

  public static void main(String[] args) {
    try (Host host = Host.open(System.err::println)) {
      LoadedModel model = host.load(args[0], Path.of(args[1]));
      Fit fit = model.fit("nuts", Options.none().with("seed", 1));
      System.out.print(fit.summary());
    }
  }
}
