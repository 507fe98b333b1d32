/**
 * Finds plugins. A {@link org.alea.host.plugins.PluginCatalog} is the fixed set that one command
 * sees: those on the module path, and those that the plugin folders held when it began.
 */
package org.alea.host.plugins;
