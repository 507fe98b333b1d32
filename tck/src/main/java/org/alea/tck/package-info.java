/**
 * One JUnit class for each kind of plugin. Extend it, return the plugin, and the contract's tests
 * run with your own.
 */
package org.alea.tck;
