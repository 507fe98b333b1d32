package org.alea.host.summary;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawStoreTest {
  @TempDir Path folder;

  @Test
  void givesBackAnyPrefixOfAnyColumnsWhereverTheBlocksEnd() throws IOException {
    for (int blockRows : new int[] {1, 3, 4, 100}) {
      try (DrawStore store = new DrawStore(5, folder, blockRows)) {
        for (int row = 0; row < 12; row++) {
          store.append(new double[] {row, row + 100, row + 200, row + 300, row + 400});
          for (int count = 0; count <= store.rows(); count++) {
            assertColumns(store.columns(1, 4, count), count);
          }
        }
      }
    }
    try (var left = Files.list(folder)) {
      assertEquals(0, left.count());
    }
  }

  private static void assertColumns(double[][] columns, int count) {
    for (int column = 0; column < 3; column++) {
      assertEquals(count, columns[column].length);
      for (int row = 0; row < count; row++) {
        assertEquals(100 * (column + 1) + row, columns[column][row]);
      }
    }
  }
}
