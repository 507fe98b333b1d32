/** The Kumaraswamy distribution for Alea. */
module com.example.kumaraswamy {
  requires org.alea.api;

  provides org.alea.api.Plugin with
      com.example.kumaraswamy.Kumaraswamy;
}
