package org.alea.formats.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The latest row of a file. It is filled again for each, so that a cell costs no object. */
final class CsvRow extends CsvCallbackHandler<CsvRow> {
  private char[] chars = new char[256];
  private int[] ends = new int[16];
  private int width;
  private int length;
  private long number;
  private long line;
  private boolean quoted;
  private boolean firstQuoted;
  private boolean bare;

  /** Whether spaces align the cells, so that several of them are one separator. */
  private final boolean aligned;

  CsvRow(boolean aligned) {
    this.aligned = aligned;
  }

  /** Its number as a spreadsheet shows it, from 1. */
  long number() {
    return number;
  }

  /** The line on which it starts. */
  long line() {
    return line;
  }

  int width() {
    return width;
  }

  /** Whether no cell has anything. */
  boolean isEmpty() {
    return length == 0;
  }

  /** Whether the line has nothing, not even a separator or quotes. */
  boolean isBlankLine() {
    return length == 0 && width <= 1 && !quoted;
  }

  boolean startsWithQuote() {
    return firstQuoted;
  }

  /** Whether a cell has something, and no quotes around it. */
  boolean hasBareCell() {
    return bare;
  }

  /** The cells end to end, each without the spaces around it. */
  char[] chars() {
    return chars;
  }

  int start(int cell) {
    return cell == 0 ? 0 : ends[cell - 1];
  }

  int end(int cell) {
    return ends[cell];
  }

  /** The number of cells up to the last that has something. */
  int filledWidth() {
    int filled = width;
    while (filled > 0 && start(filled - 1) == length) {
      filled--;
    }
    return filled;
  }

  String text(int cell) {
    return new String(chars, start(cell), end(cell) - start(cell));
  }

  List<String> texts() {
    return IntStream.range(0, width).mapToObj(this::text).toList();
  }

  @Override
  protected void beginRecord(long startingLine) {
    line = startingLine;
    width = 0;
    length = 0;
    quoted = false;
    firstQuoted = false;
    bare = false;
  }

  @Override
  protected void addField(char[] buffer, int offset, int count, boolean inQuotes) {
    int from = offset;
    int to = offset + count;
    while (from < to && isPadding(buffer[from])) {
      from++;
    }
    while (from < to && isPadding(buffer[to - 1])) {
      to--;
    }
    if (aligned && from == to && !inQuotes) {
      return;
    }
    firstQuoted |= inQuotes && width == 0;
    bare |= !inQuotes && from < to;
    if (length + to - from > chars.length) {
      chars = Arrays.copyOf(chars, 2 * (length + to - from));
    }
    if (width == ends.length) {
      ends = Arrays.copyOf(ends, 2 * width);
    }
    System.arraycopy(buffer, from, chars, length, to - from);
    length += to - from;
    ends[width++] = length;
    quoted |= inQuotes;
  }

  private static boolean isPadding(char c) {
    return c <= ' ' ? c == 0 || Character.isWhitespace(c) : c >= 0xa0 && Character.isSpaceChar(c);
  }

  @Override
  protected void setComment(char[] buffer, int offset, int count) {
    throw new IllegalStateException("a table has no comments");
  }

  @Override
  protected void setEmpty() {
    width = 0;
  }

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return width;
  }

  @Override
  protected CsvRow buildRecord() {
    number++;
    return this;
  }
}
