/** Ranks fits of the same observations by leave-one-out cross-validation. */
package org.alea.criticism.compare;
