/**
 * The reference engine: it interprets a procedure as it was lowered, and records the partials of
 * each statement that it runs. It checks the compiled code, and runs what is cold.
 */
package org.alea.ad.engine.tape;
