import org.jspecify.annotations.NullMarked;

/** A plain numerical library: special functions, column kernels and linear algebra. */
@NullMarked
@SuppressWarnings("module") // The modules that it is exported to are compiled later.
module org.alea.math {
  requires static org.jspecify;
  requires static jdk.incubator.vector;
  requires transitive commons.math3;
  requires transitive ejml.core;
  requires transitive ejml.ddense;
  requires transitive ejml.dsparse;

  exports org.alea.math.linalg to
      org.alea.host,
      org.alea.lbfgs,
      org.alea.advi,
      org.alea.ad,
      org.alea.functions,
      org.alea.distributions,
      org.alea.nuts,
      org.alea.benchmarks;
  exports org.alea.math.simd to
      org.alea.ad,
      org.alea.functions,
      org.alea.distributions,
      org.alea.benchmarks;
  exports org.alea.math.solvers to
      org.alea.functions;
  exports org.alea.math.special to
      org.alea.criticism,
      org.alea.advi,
      org.alea.ad,
      org.alea.functions,
      org.alea.distributions,
      org.alea.nuts,
      org.alea.diagnostics;
  exports org.alea.math.probability to
      org.alea.ad,
      org.alea.functions,
      org.alea.distributions;
  exports org.alea.math.random to
      org.alea.ad,
      org.alea.advi,
      org.alea.distributions;
}
