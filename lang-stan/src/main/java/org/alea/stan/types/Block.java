package org.alea.stan.types;

import java.util.Locale;

/** The seven blocks of a program. */
enum Block {
  FUNCTIONS,
  DATA,
  TRANSFORMED_DATA,
  PARAMETERS,
  TRANSFORMED_PARAMETERS,
  MODEL,
  GENERATED_QUANTITIES;

  /** Whether the block's variables are fixed once the data is read. */
  boolean holdsData() {
    return this == DATA || this == TRANSFORMED_DATA;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
