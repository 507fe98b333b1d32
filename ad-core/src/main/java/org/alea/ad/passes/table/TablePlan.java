package org.alea.ad.passes.table;

import java.util.List;
import org.alea.ad.ir.Procedure;
import org.alea.api.Explanation;

/** A density with its term tables, what was done to each line, and what its kernels cost. */
public record TablePlan(Procedure density, List<Explanation.Term> terms, long kernelOperations) {}
