/** The pipeline stages that come with Alea. They use no more of the host than any plugin could. */
package org.alea.host.stages;
