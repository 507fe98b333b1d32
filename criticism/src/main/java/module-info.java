/** What is done with a finished fit: reports, comparisons and predictions. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.criticism {
  requires static org.jspecify;
  requires org.alea.binding;
  requires org.alea.diagnostics;
  requires org.alea.formats;
  requires org.alea.host;
  requires org.alea.work;
  requires uplot;

  exports org.alea.criticism.compare to
      org.alea.app;
  exports org.alea.criticism.predict to
      org.alea.app;
  exports org.alea.criticism.report to
      org.alea.app;

  provides org.alea.host.run.Method with
      org.alea.criticism.predict.PredictMethod;
}
