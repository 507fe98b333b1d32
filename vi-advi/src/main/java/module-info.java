/** Automatic differentiation variational inference: Gaussian families, the ELBO and a verdict. */
@org.jspecify.annotations.NullMarked
module org.alea.advi {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.math;

  provides org.alea.api.Plugin with
      org.alea.advi.Advi,
      org.alea.advi.family.MeanField,
      org.alea.advi.family.FullRank;
}
