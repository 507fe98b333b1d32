package org.alea.host.methods;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.alea.api.Data;
import org.alea.api.InputException;
import org.alea.api.Options;
import org.alea.api.Plugin;
import org.alea.host.model.Fingerprint;
import org.alea.host.model.ModelRequest;
import org.alea.host.plugins.InstalledPlugin;
import org.alea.host.plugins.PluginCatalog;
import org.alea.host.plugins.Versions;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Manifest;
import org.alea.host.run.Method;
import org.alea.host.run.RunFolder;
import org.alea.host.run.RunOptions;
import org.alea.host.run.Session;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.Document;

/** Rebuilds a run's request from its manifest, and refuses it if anything it rests on changed. */
public final class Resumption {
  private Resumption() {}

  /**
   * The request that goes on with the run in a folder.
   *
   * @param changes options that don't change the draws so far: threads, and how many draws
   */
  public static FitRequest of(Path folder, Options changes, Session session) {
    Document manifest = Manifest.read(folder);
    Document recorded = manifest.get("request");
    Document methodName = manifest.get("method");
    Method method =
        Methods.named(methodName.text()).orElseThrow(() -> methodName.error("no such method"));
    Options options = RunOptions.stored(recorded.get("options"));
    if (method instanceof SampleMethod) {
      options = SampleMethod.extended(options, changes, manifest);
    }
    for (Map.Entry<String, String> change : changes.given().entrySet()) {
      options = options.with(change.getKey(), change.getValue());
    }
    Path start = recorded.get("start").exists() ? Path.of(recorded.get("start").text()) : null;
    FitRequest request =
        new FitRequest(
            method,
            model(recorded),
            options,
            folder,
            RunFolder.Mode.RESUME,
            start,
            Manifest.stageKey(manifest));
    List<String> changed = changes(manifest, session);
    if (!changed.isEmpty()) {
      throw new InputException("can't resume " + folder + ": " + String.join("; ", changed));
    }
    return request;
  }

  private static ModelRequest model(Document recorded) {
    if (!recorded.get("data_in_memory").items().isEmpty()) {
      throw recorded.error("the data came from no file; run its program or pipeline again");
    }
    return new ModelRequest(
        recorded.get("model").text(),
        recorded.get("data").texts().stream().map(Path::of).toList(),
        Data.empty(),
        recorded.get("include_paths").texts().stream().map(Path::of).toList());
  }

  private static List<String> changes(Document manifest, Session session) {
    List<String> changed = new ArrayList<>();
    for (Fingerprint input : Manifest.inputs(manifest)) {
      if (!input.isCurrent()) {
        String how = Files.isRegularFile(input.file()) ? "has changed" : "is missing";
        changed.add("the " + input.role() + " file " + input.file() + " " + how);
      }
    }
    String version = manifest.get("version").text();
    if (!version.equals(Versions.product())) {
      changed.add("it began under Alea " + version + ", and this is " + Versions.product());
    }
    for (Document used : manifest.get("plugins").items()) {
      change(used, session.catalog()).ifPresent(changed::add);
    }
    return changed;
  }

  /** How a plugin differs from the one that a run used. If it is missing, the fit says so. */
  private static Optional<String> change(Document used, PluginCatalog catalog) {
    String name = used.get("name").text();
    String kind = used.get("kind").text();
    String version = used.get("version").text();
    Document sha256 = used.get("sha256");
    for (InstalledPlugin now : catalog.installed(Plugin.class)) {
      if (now.plugin().name().equals(name) && now.plugin().kind().equals(kind)) {
        if (!now.version().equals(version)) {
          return Optional.of(
              "the plugin '" + name + "' was " + version + ", and is " + now.version());
        }
        if (sha256.exists() && !now.sha256().isEmpty() && !now.sha256().equals(sha256.text())) {
          return Optional.of("the plugin '" + name + "' in " + now.origin() + " has changed");
        }
      }
    }
    return Optional.empty();
  }
}
