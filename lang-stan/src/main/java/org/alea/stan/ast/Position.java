package org.alea.stan.ast;

/**
 * A place in the source.
 *
 * @param file the file's name as the user or an include directive gave it
 * @param line the line, counted from 1
 * @param column the column in UTF-16 units, counted from 1
 * @param text the whole line, without its ending
 */
public record Position(String file, int line, int column, String text) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
