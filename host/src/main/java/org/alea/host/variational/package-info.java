/**
 * The method {@code variational}: drives a variational algorithm, and writes its draws and trace.
 */
package org.alea.host.variational;
