/**
 * JMH benchmarks of the column kernels and of a model's gradient. They are no part of the product,
 * and run on the class path through {@code benchmarks/jmh}.
 */
@org.jspecify.annotations.NullMarked
package org.alea.benchmarks;
