/** The IR, its passes, the gradient engines, and the interface by which a function is defined. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // the modules named here are built later
module org.alea.ad {
  requires static org.jspecify;
  requires transitive org.alea.api;
  requires transitive org.alea.math;

  exports org.alea.ad.ir to
      org.alea.functions,
      org.alea.distributions,
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.define to
      org.alea.functions,
      org.alea.distributions,
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.define.matrix to
      org.alea.functions,
      org.alea.distributions,
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.run to
      org.alea.functions,
      org.alea.distributions,
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.define.constraint to
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.ir.analysis to
      org.alea.dsl;
  exports org.alea.ad.derivative.forward to
      org.alea.dsl;
  exports org.alea.ad.factors to
      org.alea.stan,
      org.alea.dsl;
  exports org.alea.ad.model to
      org.alea.stan,
      org.alea.dsl;

  provides org.alea.api.Plugin with
      org.alea.ad.engine.emit.BytecodeEngine,
      org.alea.ad.engine.tape.TapeEngine;
}
