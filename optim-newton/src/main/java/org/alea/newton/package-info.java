/** Newton's method. */
package org.alea.newton;
