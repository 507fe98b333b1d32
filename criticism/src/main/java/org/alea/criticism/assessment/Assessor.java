package org.alea.criticism.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.RandomStreams;
import org.alea.api.Stage;
import org.alea.host.model.ModelOptions;
import org.alea.host.run.Session;
import org.alea.host.summary.StoredFit;
import org.alea.work.Document;

/** A command that judges finished fits. As a stage it judges those that it needs. */
public abstract class Assessor implements Stage {
  /** For those that the service loader makes. */
  protected Assessor() {}

  /** Judges the fits in some folders. */
  public abstract Assessment assess(List<Path> fits, Options options, Session session);

  @Override
  public final Data run(Context context) throws IOException {
    if (context.inputs().isEmpty()) {
      throw new InputException("'" + name() + "' judges fits; name their stages under 'needs'");
    }
    Session session =
        ((StoredFit) context.fit(context.inputs().keySet().iterator().next())).session();
    Assessment found = assess(List.copyOf(context.inputs().values()), context.options(), session);
    Document.write(context.folder().resolve(name() + ".json"), found.tree());
    context.note("\n" + found.text().stripTrailing());
    found.warnings().forEach(session.console()::warning);
    return Data.of(name(), found.figures());
  }

  /** Random numbers from the seed among some options, or else from the fit's. */
  protected static RandomStreams streams(StoredFit fit, Options options) {
    return new RandomStreams(
        ModelOptions.seed(options.has(ModelOptions.SEED) ? options : fit.options()), 0);
  }
}
