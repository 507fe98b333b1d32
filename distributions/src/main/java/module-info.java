/** Probability distributions, as function definitions and for Java callers. */
@org.jspecify.annotations.NullMarked
module org.alea.distributions {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.ad;
  requires org.alea.math;

  provides org.alea.api.Plugin with
      org.alea.distributions.library.BuiltInDistributions,
      org.alea.distributions.library.DistributionFunctions,
      org.alea.distributions.library.PluginFunctions;
}
