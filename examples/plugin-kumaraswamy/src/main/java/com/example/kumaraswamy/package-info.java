/**
 * A distribution that Stan lacks. It is much like the beta, with a distribution function that has a
 * closed form.
 */
package com.example.kumaraswamy;
