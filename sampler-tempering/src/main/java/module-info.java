/** Non-reversible parallel tempering. */
@org.jspecify.annotations.NullMarked
module org.alea.tempering {
  requires static org.jspecify;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.tempering.Tempering;
}
