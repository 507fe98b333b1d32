/**
 * The method {@code predict}: runs a model's generated quantities on the draws of an earlier fit.
 */
package org.alea.criticism.predict;
