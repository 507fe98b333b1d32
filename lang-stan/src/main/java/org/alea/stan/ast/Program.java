package org.alea.stan.ast;

import java.nio.file.Path;
import java.util.List;

/**
 * A whole program. A block that the source leaves out is an empty list. The data and parameters
 * blocks hold only {@link Statement.Declaration}s.
 *
 * @param includes the files that include directives brought in
 */
public record Program(
    List<FunctionDefinition> functions,
    List<Statement> data,
    List<Statement> transformedData,
    List<Statement> parameters,
    List<Statement> transformedParameters,
    List<Statement> model,
    List<Statement> generatedQuantities,
    List<Path> includes) {}
