/** The No-U-Turn sampler and its adaptation. */
@org.jspecify.annotations.NullMarked
module org.alea.nuts {
  requires static org.jspecify;
  requires org.alea.api;

  provides org.alea.api.Plugin with
      org.alea.nuts.Nuts;
}
