/**
 * What every command needs while it works: somewhere to send messages and progress, a way to be
 * cancelled, threads, and failures put into the user's terms.
 */
package org.alea.work;
