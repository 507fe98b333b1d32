/** Pathfinder and the Laplace approximation, judged by importance sampling. */
@org.jspecify.annotations.NullMarked
module org.alea.gaussian {
  requires static org.jspecify;
  requires commons.math3;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.gaussian.Pathfinder,
      org.alea.gaussian.Laplace;
}
