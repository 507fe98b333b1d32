package org.alea.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** JSON with each bare {@code Inf}, which Stan accepts, spelt {@code Infinity} for the parser. */
final class BareInfinities extends InputStream {
  private static final byte[] REST = "inity".getBytes(StandardCharsets.US_ASCII);

  private final InputStream in;
  private final byte[] read = new byte[8192];
  private final ByteBuffer ready = ByteBuffer.allocate(3 * read.length).limit(0);
  private boolean quoted;
  private boolean escaped;

  /** The last three bytes outside quotes. */
  private int recent;

  BareInfinities(InputStream in) {
    this.in = in;
  }

  @Override
  public int read() throws IOException {
    return fill() ? ready.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, ready.remaining());
    ready.get(into, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    if (!ready.hasRemaining()) {
      int length = in.read(read);
      ready.clear();
      int copied = 0;
      for (int i = 0; i < length; i++) {
        byte next = read[i];
        if (recent == ('I' << 16 | 'n' << 8 | 'f') && next != 'i') {
          ready.put(read, copied, i - copied).put(REST);
          copied = i;
        }
        quoted ^= next == '"' && !escaped;
        escaped = next == '\\' && !escaped;
        recent = quoted ? 0 : (recent << 8 | (next & 0xff)) & 0xffffff;
      }
      ready.put(read, copied, Math.max(0, length - copied)).flip();
    }
    return ready.hasRemaining();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
