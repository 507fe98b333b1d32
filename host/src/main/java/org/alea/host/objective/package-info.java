/** A model's log density as something to maximize, whole or by minibatches of its term table. */
package org.alea.host.objective;
