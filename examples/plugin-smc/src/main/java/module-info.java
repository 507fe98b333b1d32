/** A sequential Monte Carlo sampler for Alea. */
module com.example.smc {
  requires org.alea.api;

  provides org.alea.api.Plugin with
      com.example.smc.Smc;
}
