package org.alea.ad.ir;

/** Something that a statement can read or write. Locations compare by identity and never alias. */
public sealed interface Location permits Register, Buffer {
  /** The user's name for it, or the empty string. */
  String name();

  boolean isInteger();
}
