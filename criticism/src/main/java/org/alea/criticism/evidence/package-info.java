/** The marginal likelihood, by bridge sampling. */
@org.jspecify.annotations.NullMarked
package org.alea.criticism.evidence;
