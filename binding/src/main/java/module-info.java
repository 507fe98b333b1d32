/** Makes a model's data from files and tables. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.binding {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.formats;
  requires org.alea.work;

  exports org.alea.binding to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.host,
      org.alea.pipeline;
}
