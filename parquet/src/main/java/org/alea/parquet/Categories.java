package org.alea.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.InputFile;
import dev.hardwood.internal.reader.Dictionary;
import dev.hardwood.internal.reader.DictionaryParser;
import dev.hardwood.internal.reader.HardwoodContextImpl;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.schema.ColumnSchema;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The order of a category's labels, which a Parquet file has only as that of its dictionaries. */
final class Categories {
  private Categories() {}

  /** The labels in order; none unless every row group has the same dictionary. */
  static List<String> of(Path file, ColumnSchema leaf, List<RowGroup> groups) throws IOException {
    Set<List<String>> dictionaries = new HashSet<>();
    // Hardwood shows a dictionary through its internal classes alone.
    try (InputFile input = InputFile.of(file);
        HardwoodContextImpl context = HardwoodContextImpl.create(1)) {
      input.open();
      for (RowGroup group : groups) {
        if (group.numRows() > 0) {
          ColumnMetaData chunk = group.columns().get(leaf.columnIndex()).metaData();
          dictionaries.add(labels(input, leaf, chunk, context));
        }
      }
    }
    return dictionaries.size() == 1 ? dictionaries.iterator().next() : List.of();
  }

  private static List<String> labels(
      InputFile input, ColumnSchema leaf, ColumnMetaData chunk, HardwoodContextImpl context)
      throws IOException {
    Long start = chunk.dictionaryPageOffset();
    if (start == null || start <= 0) {
      return List.of();
    }
    ByteBuffer page = input.readRange(start, Math.toIntExact(chunk.dataPageOffset() - start));
    return DictionaryParser.parse(page, leaf, chunk, context)
            instanceof Dictionary.ByteArrayDictionary texts
        ? Arrays.stream(texts.values()).map(text -> new String(text, UTF_8).strip()).toList()
        : List.of();
  }
}
