package org.alea.host.run;

import java.util.List;
import java.util.Map;

/**
 * What a {@link Method} found.
 *
 * @param text what the command prints, ending in a line break
 * @param reliable the verdict
 * @param warnings each with what to try; the host shows and records them
 * @param diagnostics a JSON tree for {@code run.json}; pipelines check its top-level numbers
 */
public record Outcome(
    String text, boolean reliable, List<String> warnings, Map<String, Object> diagnostics) {}
