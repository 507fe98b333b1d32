/**
 * The command line. Each {@link org.alea.app.Command} declares its flags and calls the host; {@link
 * org.alea.app.Dispatcher} parses one request and turns whatever fails into an exit status.
 */
package org.alea.app;
