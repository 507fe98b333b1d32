/** The model of {@code examples/counts} in Java, installed so that it can be tried at once. */
package org.alea.dsl.examples;
