/** Forward mode, as a transformation of the IR that reads the same partials as reverse mode. */
package org.alea.dsl.forward;
