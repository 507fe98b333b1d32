/** The quasi-Newton optimizers: BFGS, and its limited-memory form. */
@org.jspecify.annotations.NullMarked
module org.alea.lbfgs {
  requires static org.jspecify;
  requires org.alea.api;
  requires org.alea.math;

  provides org.alea.api.Plugin with
      org.alea.lbfgs.Lbfgs,
      org.alea.lbfgs.Bfgs;
}
