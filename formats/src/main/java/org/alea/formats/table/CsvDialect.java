package org.alea.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.alea.api.InputException;

/**
 * How a file is split into rows and cells.
 *
 * @param file the file
 * @param charset its encoding, unless a byte-order mark names another
 * @param separator what stands between cells
 * @param likeR whether it is as R's {@code write.table} writes with quotes: a backslash escapes a
 *     quote, and each space ends a cell
 */
record CsvDialect(Path file, Charset charset, char separator, boolean likeR) {
  /** This dialect, or R's if tabs or spaces stand between names that are all in quotes. */
  CsvDialect withQuotingOfHeader() throws IOException {
    boolean[] quoted = {false};
    if (Character.isWhitespace(separator)) {
      scan(
          first -> {
            quoted[0] = first.startsWithQuote() && !first.hasBareCell();
            return false;
          });
    }
    return new CsvDialect(file, charset, separator, quoted[0]);
  }

  /** Shows the rows to a visitor for as long as it answers true. */
  void scan(Predicate<CsvRow> visitor) throws IOException {
    CsvRow row = new CsvRow(separator == ' ' && !likeR);
    try (InputStream bytes = Files.newInputStream(file);
        CsvReader<CsvRow> reader =
            CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(separator != ' ')
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(row, likeR ? new EscapedQuotes(bytes) : bytes, charset)) {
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
