package org.alea.pipeline;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline, as a user asks for it.
 *
 * @param file the YAML file
 * @param overrides by variable, by key, or by {@code STAGE.KEY}
 * @param directory the folder from which the overrides' paths are taken
 * @param output the folder of the stages' folders; null for a new one named after the file
 * @param overwrite whether every stage runs again, whatever its folder holds
 */
public record PipelineRequest(
    Path file,
    Map<String, String> overrides,
    Path directory,
    @Nullable Path output,
    boolean overwrite) {}
