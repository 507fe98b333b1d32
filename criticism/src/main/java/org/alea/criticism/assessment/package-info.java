/** What the commands that judge finished fits have in common. Each is a pipeline's stage too. */
@org.jspecify.annotations.NullMarked
package org.alea.criticism.assessment;
