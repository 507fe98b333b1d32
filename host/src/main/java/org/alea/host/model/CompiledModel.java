package org.alea.host.model;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.Model;

/**
 * A model with what its loading found.
 *
 * @param model the model
 * @param warnings the language's warnings
 * @param includes the files that the source included
 * @param usesSeed whether another seed might give another model
 */
public record CompiledModel(
    Model model, List<String> warnings, List<Path> includes, boolean usesSeed) {}
