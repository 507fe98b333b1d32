/** What Stan's own tools tell of a program, for the module that stands in for them. */
@org.jspecify.annotations.NullMarked
package org.alea.stan.tools;
