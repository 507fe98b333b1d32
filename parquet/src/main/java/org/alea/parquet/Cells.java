package org.alea.parquet;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.Validity;
import dev.hardwood.schema.ColumnSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import org.alea.formats.table.Column;

/**
 * One batch of a stored column, on its way to the {@link Column} that wants it.
 *
 * @param batch positioned on the batch
 * @param column takes the cells
 * @param firstRow the table's row of the batch's first cell, from 0
 */
record Cells(ColumnReader batch, Column column, int firstRow) {
  /** Text that is a number. With a leading zero it is a code, and stays text. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  static boolean isFlat(ColumnSchema leaf) {
    return leaf.fieldPath().elements().size() == 1 && leaf.maxRepetitionLevel() == 0;
  }

  static boolean isText(ColumnSchema leaf) {
    return leaf.type() == PhysicalType.BYTE_ARRAY
        && !(leaf.logicalType() instanceof LogicalType.DecimalType);
  }

  /** Why a column's cells are neither numbers nor labels, if they aren't. */
  static Optional<String> obstacle(ColumnSchema leaf, FrameTypes frame) {
    if (!isFlat(leaf)) {
      return Optional.of(
          "expected one value a row, found lists or records. Give each element its own column");
    }
    LogicalType type = leaf.logicalType();
    if (leaf.type() == PhysicalType.INT96
        || frame.times().contains(leaf.name())
        || type instanceof LogicalType.DateType
        || type instanceof LogicalType.TimeType
        || type instanceof LogicalType.TimestampType
        || type instanceof LogicalType.IntervalType) {
      return Optional.of(
          "expected a number, found a date, a time or a duration. Save it as a number, such as days");
    }
    boolean opaque =
        leaf.type() == PhysicalType.FIXED_LEN_BYTE_ARRAY
            && !(type instanceof LogicalType.DecimalType)
            && !(type instanceof LogicalType.Float16Type);
    return opaque ? Optional.of("expected a number or a text, found bytes") : Optional.empty();
  }

  void transfer() {
    IntConsumer present = reader(batch.getColumnSchema());
    Validity validity = batch.getLeafValidity();
    int count = batch.getRecordCount();
    for (int cell = 0; cell < count; cell++) {
      if (validity.isNull(cell)) {
        column.text(firstRow + cell, "");
      } else {
        present.accept(cell);
      }
    }
  }

  private IntConsumer reader(ColumnSchema leaf) {
    return switch (leaf.type()) {
      case DOUBLE -> {
        double[] values = batch.getDoubles();
        yield cell -> real(cell, values[cell]);
      }
      case FLOAT -> {
        float[] values = batch.getFloats();
        yield cell -> real(cell, values[cell]);
      }
      case BOOLEAN -> {
        boolean[] values = batch.getBooleans();
        yield column.isVerbatim()
            ? cell -> column.text(firstRow + cell, String.valueOf(values[cell]))
            : cell -> column.number(firstRow + cell, values[cell] ? 1 : 0);
      }
      case INT32 -> {
        int[] values = batch.getInts();
        long mask = isUnsigned(leaf) ? 0xffffffffL : -1;
        yield integers(leaf, cell -> values[cell] & mask);
      }
      case INT64 -> {
        long[] values = batch.getLongs();
        yield integers(leaf, cell -> values[cell]);
      }
      case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY, INT96 -> bytes(leaf);
    };
  }

  private static boolean isUnsigned(ColumnSchema leaf) {
    return leaf.logicalType() instanceof LogicalType.IntType type && !type.isSigned();
  }

  private IntConsumer integers(ColumnSchema leaf, IntToLongFunction values) {
    if (leaf.logicalType() instanceof LogicalType.DecimalType type) {
      return cell -> exact(cell, BigDecimal.valueOf(values.applyAsLong(cell), type.scale()));
    }
    boolean unsigned = isUnsigned(leaf);
    return cell -> {
      long value = values.applyAsLong(cell);
      if (unsigned && value < 0) {
        exact(cell, new BigDecimal(Long.toUnsignedString(value)));
      } else if (column.isVerbatim()) {
        column.text(firstRow + cell, Long.toString(value));
      } else {
        column.number(firstRow + cell, (double) value);
      }
    };
  }

  private IntConsumer bytes(ColumnSchema leaf) {
    if (leaf.logicalType() instanceof LogicalType.DecimalType type) {
      byte[][] values = batch.getBinaries();
      return cell -> exact(cell, new BigDecimal(new BigInteger(values[cell]), type.scale()));
    }
    if (leaf.logicalType() instanceof LogicalType.Float16Type) {
      byte[][] values = batch.getBinaries();
      return cell ->
          real(
              cell,
              Float.float16ToFloat((short) (values[cell][1] << 8 | (values[cell][0] & 0xff))));
    }
    String[] values = batch.getStrings();
    return cell -> text(cell, values[cell].strip());
  }

  private void real(int cell, double value) {
    if (column.isVerbatim() && Double.isFinite(value)) {
      exact(cell, BigDecimal.valueOf(value).stripTrailingZeros());
    } else if (column.isVerbatim() && Double.isInfinite(value)) {
      column.text(firstRow + cell, Double.toString(value));
    } else {
      column.number(firstRow + cell, value);
    }
  }

  private void exact(int cell, BigDecimal value) {
    if (column.isVerbatim()) {
      column.text(firstRow + cell, value.toPlainString());
    } else {
      column.number(firstRow + cell, value.doubleValue());
    }
  }

  private void text(int cell, String text) {
    if (!column.isVerbatim() && NUMBER.matcher(text).matches()) {
      column.number(firstRow + cell, Double.parseDouble(text));
    } else {
      column.text(firstRow + cell, text);
    }
  }
}
