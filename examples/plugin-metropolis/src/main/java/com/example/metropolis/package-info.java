/**
 * Random-walk Metropolis whose proposal learns the posterior's covariance, and a scale that gives a
 * chosen acceptance rate, during warm-up.
 */
package com.example.metropolis;
