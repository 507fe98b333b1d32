package org.alea.ad.ir;

/** A contiguous part of a buffer. */
public record Slice(Buffer buffer, Expr offset, Expr length) {}
