/** Functions and models written in Java, compiled and differentiated as Stan programs are. */
@org.jspecify.annotations.NullMarked
module org.alea.dsl {
  requires static org.jspecify;
  requires transitive org.alea.api;
  requires org.alea.ad;

  exports org.alea.dsl;

  uses org.alea.api.Plugin;

  provides org.alea.api.Plugin with
      org.alea.dsl.examples.Counts;
}
