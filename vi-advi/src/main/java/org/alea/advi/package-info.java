/** ADVI as the composition of a family, an expectation and an optimizer, each of them a plugin. */
package org.alea.advi;
