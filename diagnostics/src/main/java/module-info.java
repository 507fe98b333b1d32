/** Summaries of draws, and the warnings and the verdict that follow from them. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.diagnostics {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.math;

  exports org.alea.diagnostics to
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.host,
      org.alea.app;
}
