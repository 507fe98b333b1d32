/**
 * What a plugin implements and what it is given. A {@link org.alea.api.Model} is shared and opens
 * one {@link org.alea.api.Evaluator} per thread; a {@link org.alea.api.Plugin} supplies the rest.
 */
package org.alea.api;
