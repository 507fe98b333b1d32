package org.alea.ad.run;

import java.util.List;

/**
 * The directions along which forward mode differentiates a procedure. Each output then holds its
 * values, followed by a block as long for each direction.
 *
 * @param carried the input that is given in that layout too, or {@link #NONE}
 * @param leading the number of first directions, along which only the carried input changes
 * @param seeded the inputs of which each element, in turn, has one of the remaining directions
 */
public record Directions(int carried, int leading, List<Integer> seeded) {
  /** The position of no input. */
  public static final int NONE = -1;
}
