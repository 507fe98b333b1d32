/**
 * From the names that a user gives to a compiled model: the source or provider, the data files, the
 * compiler's options, and a cache that keeps models warm between requests.
 */
package org.alea.host.model;
