/** Reads pipeline files, and brings their stages up to date. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.pipeline {
  requires static org.jspecify;
  requires io.vavr;
  requires org.alea.binding;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.work;

  exports org.alea.pipeline to
      org.alea.app;
}
