package org.alea.host.summary;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/**
 * One chain's draws, taken by row and given back by column. Rows gather in a block. A full block
 * goes to a scratch file column by column, so neighbouring columns come back in one read a block.
 */
public final class DrawStore implements AutoCloseable {
  private static final int BLOCK_NUMBERS = 1 << 18;

  private final int width;
  private final int blockRows;
  private final Path scratchFolder;
  private double[] block = {};
  private int rows;
  private @Nullable Path scratchPath;
  private @Nullable RandomAccessFile scratch;

  /** A store for rows of this width, with its scratch file in a folder. */
  public DrawStore(int width, Path scratchFolder) {
    this(width, scratchFolder, Math.max(1, BLOCK_NUMBERS / Math.max(1, width)));
  }

  DrawStore(int width, Path scratchFolder, int blockRows) {
    this.width = width;
    this.blockRows = blockRows;
    this.scratchFolder = scratchFolder;
  }

  /** The number of rows so far. */
  public int rows() {
    return rows;
  }

  /** Copies a row in. */
  public void append(double[] row) {
    int at = rows % blockRows * width;
    if (at + width > block.length) {
      block = Arrays.copyOf(block, Math.min(blockRows * width, 2 * block.length + width));
    }
    System.arraycopy(row, 0, block, at, width);
    rows++;
    if (rows % blockRows == 0) {
      spill();
    }
  }

  private void spill() {
    ByteBuffer bytes = ByteBuffer.allocate(block.length * Double.BYTES);
    for (int column = 0; column < width; column++) {
      for (int row = 0; row < blockRows; row++) {
        bytes.putDouble(block[row * width + column]);
      }
    }
    try {
      RandomAccessFile file = scratch();
      file.seek(file.length());
      file.write(bytes.array());
    } catch (IOException e) {
      throw Failure.unwritable(scratchFolder, e);
    }
  }

  private RandomAccessFile scratch() throws IOException {
    if (scratch == null) {
      Path path = Files.createTempFile(scratchFolder, ".draws", ".tmp");
      scratch = new RandomAccessFile(path.toFile(), "rw");
      // Where an open file can be deleted, not even a killed process leaves it behind.
      scratchPath = path.toFile().delete() ? null : path;
    }
    return scratch;
  }

  /** The first {@code count} rows of columns {@code from .. to - 1}, by column. */
  public synchronized double[][] columns(int from, int to, int count) {
    double[][] columns = new double[to - from][count];
    int spilled = rows - rows % blockRows;
    for (int first = 0; first < Math.min(count, spilled); first += blockRows) {
      DoubleBuffer numbers = read((long) first * width + (long) from * blockRows, to - from);
      for (int column = 0; column < columns.length; column++) {
        numbers.get(column * blockRows, columns[column], first, Math.min(blockRows, count - first));
      }
    }
    for (int row = spilled; row < count; row++) {
      for (int column = 0; column < columns.length; column++) {
        columns[column][row] = block[(row - spilled) * width + from + column];
      }
    }
    return columns;
  }

  private DoubleBuffer read(long firstNumber, int columns) {
    byte[] bytes = new byte[columns * blockRows * Double.BYTES];
    try {
      RandomAccessFile file = scratch();
      file.seek(firstNumber * Double.BYTES);
      file.readFully(bytes);
    } catch (IOException e) {
      throw Failure.unreadable(scratchFolder, e);
    }
    return ByteBuffer.wrap(bytes).asDoubleBuffer();
  }

  @Override
  public void close() {
    try {
      if (scratch != null) {
        scratch.close();
      }
      if (scratchPath != null) {
        Files.deleteIfExists(scratchPath);
      }
    } catch (IOException e) {
      throw Failure.unwritable(scratchFolder, e);
    }
  }
}
