/** Stan source text to tokens, with comments dropped and included files spliced in. */
package org.alea.stan.lexer;
