/** Newton's method. */
@org.jspecify.annotations.NullMarked
module org.alea.newton {
  requires static org.jspecify;
  requires commons.math3;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.newton.Newton;
}
