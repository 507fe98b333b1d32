/** Stochastic gradient optimizers. */
@org.jspecify.annotations.NullMarked
module org.alea.sgd {
  requires static org.jspecify;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.sgd.Sgd,
      org.alea.sgd.Momentum,
      org.alea.sgd.AdaGrad,
      org.alea.sgd.RmsProp,
      org.alea.sgd.Adam,
      org.alea.sgd.AdviSteps;
}
