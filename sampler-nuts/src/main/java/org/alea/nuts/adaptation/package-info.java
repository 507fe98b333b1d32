/**
 * What warm-up learns: the step size by dual averaging, and the metric either from positions alone,
 * as Stan does, or from positions and gradients (Seyboldt et al., arXiv 2603.18845).
 */
package org.alea.nuts.adaptation;
