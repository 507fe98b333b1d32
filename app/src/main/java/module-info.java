/** The command line. */
@org.jspecify.annotations.NullMarked
module org.alea.app {
  requires static org.jspecify;
  requires info.picocli;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.tck;
}
