/** What is done with a finished fit: reports, comparisons, predictions and checks. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.criticism {
  requires static org.jspecify;
  requires org.alea.binding;
  requires org.alea.diagnostics;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.math;
  requires org.alea.work;
  requires uplot;

  exports org.alea.criticism.assessment to
      org.alea.app;
  exports org.alea.criticism.compare to
      org.alea.app;
  exports org.alea.criticism.evidence to
      org.alea.app;
  exports org.alea.criticism.sensitivity to
      org.alea.app;
  exports org.alea.criticism.predict to
      org.alea.app;
  exports org.alea.criticism.report to
      org.alea.app;

  provides org.alea.host.run.Method with
      org.alea.criticism.calibrate.CalibrateMethod,
      org.alea.criticism.predict.PredictMethod;
  provides org.alea.api.Plugin with
      org.alea.criticism.compare.Compare,
      org.alea.criticism.evidence.Evidence,
      org.alea.criticism.sensitivity.Sensitivity;
}
