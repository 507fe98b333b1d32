/**
 * Alea as a library: open a {@link org.alea.host.Host}, load a model, fit it by an algorithm's
 * name, and read the draws. Plugins can be installed, replaced and removed while fits run.
 */
package org.alea.host;
