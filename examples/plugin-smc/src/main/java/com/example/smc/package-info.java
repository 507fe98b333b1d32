/** Sequential Monte Carlo from the prior to the posterior. */
package com.example.smc;
