package org.alea.work;

/** Where a command's messages go. Any thread may call it. */
public interface Console {
  /** Tells nobody anything. */
  Console SILENT =
      new Console() {
        @Override
        public void note(String text) {}

        @Override
        public void warning(String text) {}
      };

  /** Something worth knowing, or a line that the model prints; {@code --quiet} drops it. */
  void note(String text);

  /** Something that may make the result wrong. */
  void warning(String text);

  /** How far the work has come. Call it as often as is convenient: the console thins it out. */
  default void progress(String phase, long done, long total) {}

  /** The work that {@link #progress} reported has ended. */
  default void progressEnded() {}
}
