package org.alea.formats;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.api.Data;
import org.alea.api.DataReader;
import org.alea.api.Options;

/** R's dump format, as {@code dump} and rstan's {@code stan_rdump} write it. No code is run. */
public final class DumpDataReader implements DataReader {
  /** Made by the service loader. */
  public DumpDataReader() {}

  @Override
  public String name() {
    return "rdump";
  }

  @Override
  public String description() {
    return "R's dump format";
  }

  @Override
  public List<String> extensions() {
    return List.of("r", "rdump");
  }

  @Override
  public Data read(Path file, Options options) throws IOException {
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    return Data.of(file.toString(), new DumpParser(file.toString(), text).variables());
  }
}
