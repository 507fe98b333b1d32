package org.alea.host.run;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.work.Failure;

/**
 * What a plugin stage hands on, at 8 bytes a number. Big-endian: the format's version and a count,
 * then each name with its value: the dimensions, the number of slots, and the slots or the numbers.
 */
public final class ResultFile {
  /** Its name in a stage's folder. */
  public static final String NAME = "result.bin";

  private static final int FORMAT = 1;
  private static final int BLOCK = 8192;
  private static final int MOST_DIMENSIONS = 1000;

  private final DataInputStream in;
  private final long mostNumbers;

  private ResultFile(DataInputStream in, long mostNumbers) {
    this.in = in;
    this.mostNumbers = mostNumbers;
  }

  public static void write(Path file, Data data) {
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeInt(FORMAT);
      out.writeInt(data.names().size());
      for (String name : data.names()) {
        out.writeUTF(name);
        write(data.require(name), out);
      }
    } catch (IOException e) {
      throw Failure.unwritable(file, e);
    }
  }

  private static void write(DataValue value, DataOutputStream out) throws IOException {
    out.writeInt(value.dims().length);
    for (int dim : value.dims()) {
      out.writeInt(dim);
    }
    out.writeInt(value.slots().size());
    for (DataValue slot : value.slots()) {
      write(slot, out);
    }
    if (value.slots().isEmpty()) {
      double[] numbers = value.reals();
      ByteBuffer block = ByteBuffer.allocate(BLOCK * Double.BYTES);
      for (int done = 0, count; done < numbers.length; done += count) {
        count = Math.min(BLOCK, numbers.length - done);
        block.asDoubleBuffer().put(numbers, done, count);
        out.write(block.array(), 0, count * Double.BYTES);
      }
    }
  }

  /** Every value. */
  public static Data read(Path file) {
    return read(file, _ -> true);
  }

  /** Every name, but only the wanted values: the others are passed over, and are unusable. */
  public static Data read(Path file, Predicate<String> wanted) {
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      int format = in.readInt();
      if (format != FORMAT) {
        throw new InputException(
            file + " has format " + format + ", and this version of Alea reads " + FORMAT);
      }
      ResultFile reader = new ResultFile(in, Files.size(file) / Double.BYTES);
      Map<String, DataValue> values = new LinkedHashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        String name = in.readUTF();
        values.put(name, reader.value(wanted.test(name)));
      }
      return Data.of(file.toString(), values);
    } catch (EOFException e) {
      throw new InputException(
          file + " is cut short or damaged; delete it, and its stage runs again", e);
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }

  private DataValue value(boolean wanted) throws IOException {
    int[] dims = new int[count(MOST_DIMENSIONS)];
    double size = 1;
    for (int i = 0; i < dims.length; i++) {
      dims[i] = count(Integer.MAX_VALUE);
      size *= dims[i];
    }
    List<DataValue> slots = new ArrayList<>();
    for (int left = count(mostNumbers); left > 0; left--) {
      slots.add(value(wanted));
    }
    if (!slots.isEmpty()) {
      return DataValue.tuple(slots, dims);
    }
    if (size > mostNumbers) {
      throw new EOFException();
    }
    if (!wanted) {
      in.skipNBytes(Double.BYTES * (long) size);
      return DataValue.unusable("it was not read");
    }
    double[] numbers = new double[(int) size];
    ByteBuffer block = ByteBuffer.allocate(BLOCK * Double.BYTES);
    for (int done = 0, count; done < numbers.length; done += count) {
      count = Math.min(BLOCK, numbers.length - done);
      in.readFully(block.array(), 0, count * Double.BYTES);
      block.asDoubleBuffer().get(numbers, done, count);
    }
    return DataValue.of(numbers, dims);
  }

  private int count(long most) throws IOException {
    int count = in.readInt();
    if (count < 0 || count > most) {
      throw new EOFException();
    }
    return count;
  }
}
