/** Stan source to the IR: lexer, parser, type checker and lowering. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module that it exports to is built after it.
module org.alea.stan {
  requires static org.jspecify;
  requires io.vavr;
  requires org.alea.ad;

  exports org.alea.stan.tools to
      org.alea.cmdstan;

  provides org.alea.api.Plugin with
      org.alea.stan.StanLanguage,
      org.alea.stan.TransformFunctions;
}
