package org.alea.ad.factors;

import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Site;

/**
 * A parameter of whole numbers, which is no part of the position.
 *
 * @param values what the program reads; no statement of it writes them
 * @param lower each element's least value
 * @param upper each element's greatest
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record IntegerParameter(String name, Site site, Buffer values, int[] lower, int[] upper) {}
