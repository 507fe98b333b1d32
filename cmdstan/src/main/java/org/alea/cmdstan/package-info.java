/** Programs that take CmdStan's arguments and write its files, so that its clients drive Alea. */
package org.alea.cmdstan;
