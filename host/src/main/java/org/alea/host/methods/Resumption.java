package org.alea.host.methods;

import java.nio.file.Path;
import java.util.Map;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.host.model.ModelRequest;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.plugins.PluginCatalog;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.Method;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.run.StoredRequest;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.Document;
import org.alea.work.Failure;

/** Rebuilds a run's request from its folder, and refuses it if anything it rests on changed. */
public final class Resumption {
  private Resumption() {}

  /**
   * The request that goes on with the run in a folder.
   *
   * @param changes options that don't change the draws so far: threads, and how many draws
   */
  public static FitRequest of(Path folder, Options changes, Session session) {
    StoredRequest stored = new StoredRequest(folder);
    Document manifest = stored.manifest();
    Document methodName = manifest.get("method");
    Method method =
        Methods.named(methodName.text()).orElseThrow(() -> methodName.error("no such method"));
    Options options;
    ModelRequest model;
    Path start;
    try {
      model = stored.withData(stored.program());
      options = stored.optionsWithFiles();
      start = stored.start();
      for (Document used : manifest.get("plugins").items()) {
        requireSame(used, options, session.catalog());
      }
    } catch (InputException e) {
      throw Failure.within("can't resume " + folder, e);
    }
    for (Path source : stored.editedSources()) {
      session.console().warning(source + " has been edited; the run goes on with its own copy");
    }
    if (method instanceof SampleMethod) {
      options = SampleMethod.extended(options, changes, manifest);
    }
    for (Map.Entry<String, String> change : changes.given().entrySet()) {
      options = options.with(change.getKey(), change.getValue());
    }
    return new FitRequest(
        method, model, options, folder, RunFolder.Mode.RESUME, start, Manifest.stageKey(manifest));
  }

  /**
   * Refuses a plugin that differs from the one that a run used. If it is missing, the fit says so.
   * Alea's own plugins read what their earlier versions stored.
   */
  private static void requireSame(Document used, Options options, PluginCatalog catalog) {
    String name = used.get("name").text();
    String version = used.get("version").text();
    Document sha256 = used.get("sha256");
    Document stamp = used.get("input_stamp");
    for (InstalledPlugin now : catalog.installed(Plugin.class)) {
      if (!now.plugin().name().equals(name)
          || !now.plugin().kind().equals(used.get("kind").text())) {
        continue;
      }
      if (!now.isBuiltIn() && !now.version().equals(version)) {
        throw new InputException(
            "the plugin '" + name + "' was " + version + ", and is " + now.version());
      }
      if (sha256.exists() && !now.sha256().isEmpty() && !now.sha256().equals(sha256.text())) {
        throw new InputException("the plugin '" + name + "' in " + now.origin() + " has changed");
      }
      if (stamp.exists() && !stamp.text().equals(now.plugin().inputStamp(options))) {
        throw new InputException("the data that '" + name + "' reads has changed");
      }
    }
  }
}
