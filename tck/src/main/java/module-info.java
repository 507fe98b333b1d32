import org.jspecify.annotations.NullMarked;

/** Tests that any plugin can inherit. {@code alea plugins verify} runs them without JUnit. */
@NullMarked
module org.alea.tck {
  requires static org.jspecify;
  requires static org.junit.jupiter.api;
  requires transitive org.alea.api;

  exports org.alea.tck;
  exports org.alea.tck.checks to
      org.alea.app;

  uses org.alea.api.Plugin;
}
