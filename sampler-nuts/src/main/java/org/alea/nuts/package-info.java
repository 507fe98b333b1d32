/**
 * The No-U-Turn sampler as a plugin: its options, and a chain that joins the trajectory to the
 * adaptation.
 */
package org.alea.nuts;
