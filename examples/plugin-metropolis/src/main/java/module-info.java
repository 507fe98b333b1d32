/** An adaptive Metropolis sampler for Alea. */
module com.example.metropolis {
  requires org.alea.api;

  provides org.alea.api.Plugin with
      com.example.metropolis.Metropolis;
}
