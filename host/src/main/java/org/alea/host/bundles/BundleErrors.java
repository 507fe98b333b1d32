package org.alea.host.bundles;

import java.io.EOFException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.alea.host.plugins.Versions;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Requirement;

/** Why a JAR or one of its plugins did not load, in its author's terms and not the resolver's. */
final class BundleErrors {
  private static final Pattern PACKAGE = Pattern.compile("\\(osgi\\.wiring\\.package=([^)]+)\\)");
  private static final Pattern BOUND = Pattern.compile("(\\(!)?\\(version([<>]=)([^)]+)\\)");

  private BundleErrors() {}

  /** What a bundle needs that nothing offers; failing that, why its start threw. */
  static String notStarted(Bundle bundle, Framework framework, BundleException failure) {
    FrameworkWiring wiring = framework.adapt(FrameworkWiring.class);
    List<String> missing = new ArrayList<>();
    for (Requirement need : bundle.adapt(BundleRevision.class).getRequirements(null)) {
      boolean required = !need.getDirectives().containsKey(Constants.RESOLUTION_DIRECTIVE);
      if (required && wiring.findProviders(need).isEmpty()) {
        missing.add(describe(need));
      }
    }
    return missing.isEmpty() ? of(failure) : "it needs " + String.join("; and ", missing);
  }

  /** Why Felix refused a file, of which it has read only the index and the manifest. */
  static String notInstalled(Exception failure) {
    boolean cut = failure.getCause() instanceof ZipException;
    return (cut ? "" : "its manifest is wrong: ") + of(failure);
  }

  /** The innermost cause of a failure. */
  static String of(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; depth < 20 && cause.getCause() != null; depth++) {
      cause = cause.getCause();
    }
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof ClassNotFoundException) {
      return "it uses the class %s, which is neither in the JAR nor in its Import-Package header"
          .formatted(message.replace('/', '.').split(" ")[0]);
    }
    if (cause instanceof ZipException || cause instanceof EOFException) {
      return "it is not a whole JAR file: " + message;
    }
    String type = cause.getClass().getSimpleName();
    return cause.getMessage() == null ? type : message + " (" + type + ")";
  }

  private static String describe(Requirement need) {
    String filter = need.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, "");
    Matcher name = PACKAGE.matcher(filter);
    if (need.getNamespace().equals(PackageNamespace.PACKAGE_NAMESPACE) && name.find()) {
      String wanted = "the package " + name.group(1) + range(filter);
      return name.group(1).matches("org\\.alea\\.(api|dsl)")
          ? wanted + ", but this is Alea " + Versions.product()
          : wanted + ", which no plugin JAR exports";
    }
    if (need.getNamespace().equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
      return "the Java " + filter + ", but this is Java " + Runtime.version().feature();
    }
    return need.getNamespace() + " " + filter + ", which no plugin JAR provides";
  }

  private static String range(String filter) {
    List<String> bounds = new ArrayList<>();
    for (Matcher bound = BOUND.matcher(filter); bound.find(); ) {
      boolean lower = bound.group(2).equals(">=");
      String closed = lower ? "at least " : "at most ";
      String negated = lower ? "below " : "above ";
      bounds.add((bound.group(1) == null ? closed : negated) + bound.group(3));
    }
    return bounds.isEmpty() ? "" : " in a version " + String.join(" and ", bounds);
  }
}
