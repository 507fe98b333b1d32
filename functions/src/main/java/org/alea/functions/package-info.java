/**
 * The plugin that offers the built-in functions. Each package below holds families of them, and a
 * family is loaded only when a program asks for a name that the families before it lack.
 */
package org.alea.functions;
