package org.alea.parquet;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.alea.formats.Json;
import org.apache.arrow.flatbuf.DictionaryEncoding;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Type;

/**
 * The types that a data frame had and Parquet lacks, which its writer leaves in the footer.
 *
 * @param ordered the columns that are ordered categories
 * @param times the columns whose integers count some unit of time
 */
record FrameTypes(Set<String> ordered, Set<String> times) {
  static FrameTypes of(Map<String, String> footer) {
    FrameTypes types = new FrameTypes(new HashSet<>(), new HashSet<>());
    String arrow = footer.get("ARROW:schema");
    if (arrow != null) {
      types.addArrow(ByteBuffer.wrap(Base64.getDecoder().decode(arrow)));
    }
    String pandas = footer.get("pandas");
    if (pandas != null
        && Json.readObject("its footer", pandas).get("columns") instanceof List<?> columns) {
      columns.forEach(column -> types.addPandas((Map<?, ?>) column));
    }
    return types;
  }

  /** An Arrow message follows its length, which since Arrow 0.15 follows a -1. */
  private void addArrow(ByteBuffer bytes) {
    bytes.position(bytes.getInt(0) == -1 ? 2 * Integer.BYTES : Integer.BYTES);
    Schema schema = (Schema) Message.getRootAsMessage(bytes).header(new Schema());
    for (int i = 0; i < schema.fieldsLength(); i++) {
      Field field = schema.fields(i);
      DictionaryEncoding dictionary = field.dictionary();
      if (dictionary != null && dictionary.isOrdered()) {
        ordered.add(field.name());
      }
      if (field.typeType() == Type.Duration) {
        times.add(field.name());
      }
    }
  }

  /** Only this tells of periods, and of the categories that fastparquet wrote. */
  private void addPandas(Map<?, ?> column) {
    String name = String.valueOf(Objects.requireNonNullElse(column.get("field_name"), ""));
    if (column.get("metadata") instanceof Map<?, ?> more
        && Boolean.TRUE.equals(more.get("ordered"))) {
      ordered.add(name);
    }
    String type = String.valueOf(column.get("numpy_type"));
    if (type.startsWith("period") || type.startsWith("timedelta")) {
      times.add(name);
    }
  }
}
