/**
 * The bytecode back end: it cuts the two passes of a procedure into methods that the JIT will
 * compile, and writes them as one hidden class with the Class-File API.
 */
package org.alea.ad.engine.emit;
