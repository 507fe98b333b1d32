/** A folder that cmdstanr and cmdstanpy take for CmdStan's, and the programs in it. */
@org.jspecify.annotations.NullMarked
package org.alea.cmdstan.home;
