package org.alea.ad.factors;

import org.alea.ad.ir.Buffer;

/**
 * The missing cells of an outcome that nothing else reads. They leave the likelihood.
 *
 * @param variable the data's name
 * @param cells with the last index fastest
 * @param drawn what the outputs read in their place; no statement of the program writes it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record MissingOutcome(String variable, int[] cells, Buffer drawn) {}
