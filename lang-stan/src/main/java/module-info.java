/** Stan source to the IR: lexer, parser, type checker and lowering. */
@org.jspecify.annotations.NullMarked
module org.alea.stan {
  requires static org.jspecify;
  requires io.vavr;
  requires org.alea.ad;

  provides org.alea.api.Plugin with
      org.alea.stan.StanLanguage,
      org.alea.stan.TransformFunctions;
}
