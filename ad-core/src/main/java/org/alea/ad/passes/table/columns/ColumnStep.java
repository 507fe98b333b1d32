package org.alea.ad.passes.table.columns;

import org.alea.ad.ir.Apply;
import org.jspecify.annotations.Nullable;

/**
 * An instruction with its operands, each of them a slot or the number of a uniform.
 *
 * @param result a slot, or the number of the total that it adds to
 * @param extra the slot of a second result, or the number of a lookup
 * @param node what it computes, for {@link Instruction#EACH} and {@link Instruction#PATCH}
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the innermost loop, and never compared.
record ColumnStep(
    Instruction instruction, int result, int extra, int[] operands, @Nullable Apply node) {}
