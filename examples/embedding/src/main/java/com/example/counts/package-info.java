/** A program that embeds Alea. */
package com.example.counts;
