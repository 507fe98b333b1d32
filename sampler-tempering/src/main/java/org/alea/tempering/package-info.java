/** Non-reversible parallel tempering. */
package org.alea.tempering;
