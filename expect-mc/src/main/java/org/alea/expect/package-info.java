/** Points on the unit cube for expectations: independent ones, and scrambled Sobol points. */
package org.alea.expect;
