/** Monte Carlo and quasi-Monte Carlo expectations. */
@org.jspecify.annotations.NullMarked
module org.alea.expect {
  requires static org.jspecify;
  requires commons.math3;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.expect.MonteCarlo,
      org.alea.expect.Sobol;
}
