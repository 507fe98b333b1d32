/**
 * One transition of multinomial NUTS (Hoffman and Gelman 2014; Betancourt 2017): the integrator,
 * the doubling tree, its U-turn checks and the choice of a point.
 */
package org.alea.nuts.trajectory;
