/** The scalar, array and matrix functions and the solvers, under Stan's names. */
@org.jspecify.annotations.NullMarked
module org.alea.functions {
  requires static org.jspecify;
  requires org.alea.ad;
  requires org.alea.math;

  provides org.alea.api.Plugin with
      org.alea.functions.BuiltInFunctions;
}
