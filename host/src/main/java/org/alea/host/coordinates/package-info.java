/** Learns which of a model's systems of coordinates pays, and shows the model in it. */
package org.alea.host.coordinates;
