/**
 * Stan's JSON data and CSV draws, and plain JSON documents. Readers stream into primitive arrays,
 * and report a fault with its file and line.
 */
package org.alea.formats;
