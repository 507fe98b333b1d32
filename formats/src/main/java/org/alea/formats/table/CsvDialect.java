package org.alea.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.alea.api.InputException;

/**
 * How a file is split into rows and cells.
 *
 * @param file the file
 * @param charset its encoding, unless a byte-order mark names another
 * @param separator what stands between cells
 */
record CsvDialect(Path file, Charset charset, char separator) {
  /** Shows the rows to a visitor for as long as it answers true. */
  void scan(Predicate<CsvRow> visitor) throws IOException {
    CsvRow row = new CsvRow();
    try (CsvReader<CsvRow> reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .detectBomHeader(true)
            .skipEmptyLines(false)
            .trimWhitespacesAroundQuotes(true)
            .allowUnclosedQuote(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .build(row, file, charset)) {
      for (CsvRow next : reader) {
        if (!visitor.test(next)) {
          return;
        }
      }
    } catch (CsvParseException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new InputException(
          "%s, line %d: the quotes around a cell don't pair up (%s)"
              .formatted(
                  file,
                  row.line(),
                  Names.printable(
                      String.valueOf(cause.getMessage()).lines().findFirst().orElse(""))),
          e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
