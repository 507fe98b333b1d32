/** The command line. */
@org.jspecify.annotations.NullMarked
module org.alea.app {
  requires static org.jspecify;
  requires info.picocli;
  requires org.alea.binding;
  requires org.alea.cmdstan;
  requires org.alea.criticism;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.pipeline;
  requires org.alea.tck;
  requires org.alea.work;
}
