/**
 * Functions and models written in Java. Values are immutable expressions, which are compiled and
 * not evaluated where they stand. Start at {@link org.alea.dsl.RealFunction} or {@link
 * org.alea.dsl.JavaModel}.
 */
package org.alea.dsl;
