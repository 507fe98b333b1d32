package org.alea.formats.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** Turns a backslash and a quote, as R writes a quote inside a cell, into the two quotes of CSV. */
final class EscapedQuotes extends PushbackInputStream {
  EscapedQuotes(InputStream bytes) {
    super(bytes, 2);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    int end = offset + count;
    for (int i = offset; i < end; i++) {
      // Before a tab or a line's end, the quote closes a cell that ends in a backslash.
      if (buffer[i] == '\\' && at(buffer, i + 1, end) == '"' && at(buffer, i + 2, end) >= ' ') {
        buffer[i] = '"';
      }
    }
    return count;
  }

  /** The byte at a place, which may be one of the two after those that were read; or -1. */
  private int at(byte[] buffer, int place, int end) throws IOException {
    if (place < end) {
      return Byte.toUnsignedInt(buffer[place]);
    }
    int first = read();
    int second = read();
    for (int next : new int[] {second, first}) {
      if (next >= 0) {
        unread(next);
      }
    }
    return place == end ? first : second;
  }
}
