/**
 * Runs loops on symbols, to find what each iteration adds to the target as a formula of the loop's
 * counter. What depends on an earlier iteration becomes an unknown, which carries the reason.
 */
package org.alea.ad.passes.table.symbolic;
