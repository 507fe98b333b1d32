package org.alea.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * A step of a pipeline that is not a fit, such as preparing data or drawing a map. It is not run
 * again while its options, data, files, earlier stages and own JAR are unchanged, so it should read
 * nothing else.
 */
public interface Stage extends Plugin {
  /** What a stage is given. The host implements it, and may add methods. */
  interface Context {
    /** The values of its {@code data}, {@code values} and {@code take} keys. */
    Data data();

    /** The values of its declared options. */
    Options options();

    /** By name: the files under its {@code files} key, and the folders of the stages it needs. */
    Map<String, Path> inputs();

    /**
     * Opens the fit in one of the {@link #inputs()}.
     *
     * @throws InputException if that is no finished fit with all its parameters
     */
    default EarlierFit fit(String input) {
      throw new InputException("'" + input + "' can't be opened as a fit here");
    }

    /** Its own folder, for any files that it writes. */
    Path folder();

    /** Its only source of chance. */
    RandomStreams streams();

    /** The threads that it may use. */
    int threads();

    /** The other plugins. */
    Registry registry();

    /**
     * Reports how far it has come.
     *
     * @throws java.util.concurrent.CancellationException if the run was interrupted
     */
    void progress(long done, long total);

    /** Tells the user something. */
    void note(String text);
  }

  @Override
  default String kind() {
    return "stage";
  }

  /**
   * Does the work.
   *
   * @return numbers that later stages may take as data, or test in conditions
   * @throws InputException if its inputs are wrong
   * @throws InferenceException if it fails for another reason
   */
  Data run(Context context) throws IOException;
}
