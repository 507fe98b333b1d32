/** Executables that follow CmdStan's protocol, for its clients to call. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.cmdstan {
  requires static org.jspecify;
  requires org.alea.binding;
  requires org.alea.diagnostics;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.stan;
  requires org.alea.work;

  exports org.alea.cmdstan to
      org.alea.app;
  exports org.alea.cmdstan.home to
      org.alea.app;
}
