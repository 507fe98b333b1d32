package org.alea.host.sampling;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import org.alea.api.InputException;

/**
 * A chain between two iterations. On disk, big-endian: a mark, the format's version, these fields,
 * and a CRC-32 of all that. A chain is a function of its seed, so a lost checkpoint costs only
 * time.
 *
 * @param iteration how many are done
 * @param bodyBytes the length of the CSV file after its header
 * @param bodyChecksum the CRC-32C of those bytes
 * @param gradients how many were evaluated
 * @param failedOutputs how many draws had generated quantities that failed
 * @param warmupNanos the time spent in warm-up
 * @param samplingNanos the time spent after it
 * @param reparameterized whether the snapshot is a {@link ReparameterizedChain}'s; format 1 lacks
 *     this byte
 * @param snapshot the sampler's own state
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Checkpoint(
    long iteration,
    long bodyBytes,
    long bodyChecksum,
    long gradients,
    long failedOutputs,
    long warmupNanos,
    long samplingNanos,
    boolean reparameterized,
    byte[] snapshot) {
  /** "ALEA" in ASCII. */
  private static final int MARK = 0x414c4541;

  private static final int FORMAT = 2;
  private static final int HEAD_BYTES = 2 * Integer.BYTES + 7 * Long.BYTES;

  static Path in(Path folder, int chain) {
    return folder.resolve(".chain-" + chain + ".checkpoint");
  }

  /** Replaces the file in one step. */
  void write(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(MARK);
    out.writeInt(FORMAT);
    long[] fields = {
      iteration, bodyBytes, bodyChecksum, gradients, failedOutputs, warmupNanos, samplingNanos
    };
    for (long field : fields) {
      out.writeLong(field);
    }
    out.writeBoolean(reparameterized);
    out.write(snapshot);
    out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    Files.write(partial, bytes.toByteArray());
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** The checkpoint in a file, unless it is missing or damaged. */
  static Optional<Checkpoint> read(Path file) throws IOException {
    byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    int end = bytes.length - Integer.BYTES;
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (end < HEAD_BYTES || in.getInt() != MARK || in.getInt(end) != checksum(bytes, end)) {
      return Optional.empty();
    }
    int format = in.getInt();
    if (format < 1 || format > FORMAT) {
      throw new InputException(
          file + " has format " + format + ", and this version of Alea reads up to " + FORMAT);
    }
    return Optional.of(
        new Checkpoint(
            in.getLong(),
            in.getLong(),
            in.getLong(),
            in.getLong(),
            in.getLong(),
            in.getLong(),
            in.getLong(),
            format > 1 && in.get() != 0,
            Arrays.copyOfRange(bytes, in.position(), end)));
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
