/**
 * Third-party plugins, as OSGi bundles in an embedded Apache Felix. Any change of a JAR starts a
 * new generation of them all, and the one before ends when its last run does.
 */
package org.alea.host.bundles;
