/** What every command needs: messages, failures, cancellation, threads and small files. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.work {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.formats;

  exports org.alea.work to
      org.alea.app,
      org.alea.binding,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.host,
      org.alea.pipeline;
}
