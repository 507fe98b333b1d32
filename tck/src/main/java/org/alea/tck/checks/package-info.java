/**
 * The contracts themselves, as named checks that need no test framework. They are seeded, and their
 * expected values are closed forms.
 */
package org.alea.tck.checks;
