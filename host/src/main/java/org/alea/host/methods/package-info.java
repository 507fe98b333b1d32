/**
 * Finds the ways of fitting. Commands, pipeline stages and the embedding API all take theirs from
 * {@link org.alea.host.methods.Methods}, and stopped runs are resumed through it.
 */
package org.alea.host.methods;
