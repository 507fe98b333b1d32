package org.alea.host.pipeline;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.alea.api.Data;
import org.alea.api.DataValue;
import org.alea.api.InputException;
import org.alea.host.work.Failure;

/**
 * What a plugin stage hands on, at 8 bytes a number. Big-endian: the format's version and a count,
 * then each name with its value: the dimensions, the number of slots, and the slots or the numbers.
 */
final class ResultFile {
  static final String NAME = "result.bin";
  private static final int FORMAT = 1;

  private ResultFile() {}

  static void write(Path file, Data data) {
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
      for (double number : value.reals()) {
        out.writeDouble(number);
      }
    }
  }

  static Data read(Path file) {
    try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      int format = in.readInt();
      if (format != FORMAT) {
        throw new InputException(
            file + " has format " + format + ", and this version of Alea reads " + FORMAT);
      }
      Map<String, DataValue> values = new LinkedHashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        values.put(in.readUTF(), read(in, Files.size(file) / Double.BYTES));
      }
      return Data.of(file.toString(), values);
    } catch (EOFException e) {
      throw new InputException(file + " is cut short; delete it, and its stage runs again", e);
    } catch (IOException e) {
      throw Failure.unreadable(file, e);
    }
  }

  private static DataValue read(DataInputStream in, long mostNumbers) throws IOException {
    int[] dims = new int[in.readInt()];
    double size = 1;
    for (int i = 0; i < dims.length; i++) {
      dims[i] = in.readInt();
      size *= dims[i];
    }
    List<DataValue> slots = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      slots.add(read(in, mostNumbers));
    }
    if (!slots.isEmpty()) {
      return DataValue.tuple(slots, dims);
    }
    if (size > mostNumbers) {
      throw new EOFException();
    }
    double[] numbers = new double[(int) size];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.readDouble();
    }
    return DataValue.of(numbers, dims);
  }
}
