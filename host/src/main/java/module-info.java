/** Finds plugins, and runs fits and pipelines with them. What a Java program embeds. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module that it exports to is built after it.
module org.alea.host {
  requires static org.jspecify;
  requires transitive org.alea.api;
  requires org.alea.diagnostics;
  requires org.alea.formats;
  requires org.apache.felix.framework;
  requires uplot;

  exports org.alea.host;
  exports org.alea.host.pipeline to
      org.alea.app;
  exports org.alea.host.cmdstan to
      org.alea.app;
  exports org.alea.host.criticism to
      org.alea.app;
  exports org.alea.host.data to
      org.alea.app;
  exports org.alea.host.predict to
      org.alea.app;
  exports org.alea.host.methods to
      org.alea.app;
  exports org.alea.host.model to
      org.alea.app;
  exports org.alea.host.plugins to
      org.alea.app;
  exports org.alea.host.run to
      org.alea.app;
  exports org.alea.host.summary to
      org.alea.app;
  exports org.alea.host.work to
      org.alea.app;

  uses org.alea.api.Plugin;
  uses org.osgi.framework.launch.FrameworkFactory;

  provides org.alea.api.Plugin with
      org.alea.host.stages.Compute;
}
