/** Stan's rules for types, scopes and blocks. A program that passes them can be lowered. */
package org.alea.stan.types;
