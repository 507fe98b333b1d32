/** Finds plugins, loads models and drives runs. What a Java program embeds. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.alea.host {
  requires static org.jspecify;
  requires transitive org.alea.api;
  requires org.alea.binding;
  requires org.alea.diagnostics;
  requires org.alea.formats;
  requires org.alea.math;
  requires org.alea.work;
  requires org.apache.felix.framework;

  exports org.alea.host;
  exports org.alea.host.counting to
      org.alea.cmdstan,
      org.alea.criticism;
  exports org.alea.host.coordinates to
      org.alea.criticism;
  exports org.alea.host.methods to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.pipeline;
  exports org.alea.host.model to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.pipeline;
  exports org.alea.host.plugins to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.pipeline;
  exports org.alea.host.run to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.pipeline;
  exports org.alea.host.summary to
      org.alea.app,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.pipeline;
  exports org.alea.host.stages to
      org.alea.pipeline;
  exports org.alea.host.sampling to
      org.alea.pipeline;
  exports org.alea.host.variational to
      org.alea.pipeline;

  uses org.alea.api.Plugin;
  uses org.alea.host.run.Method;
  uses org.osgi.framework.launch.FrameworkFactory;

  provides org.alea.api.Plugin with
      org.alea.host.stages.Compute;
  provides org.alea.host.run.Method with
      org.alea.host.sampling.SampleMethod,
      org.alea.host.variational.VariationalMethod,
      org.alea.host.optimizing.OptimizeMethod;
}
