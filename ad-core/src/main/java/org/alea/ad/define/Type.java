package org.alea.ad.define;

import java.util.List;
import java.util.stream.Collectors;

/** The type of a value, without its sizes. */
public sealed interface Type {
  Dense INT = new Dense(Element.INT, 0);
  Dense REAL = new Dense(Element.REAL, 0);
  Dense VECTOR = new Dense(Element.VECTOR, 0);
  Dense ROW_VECTOR = new Dense(Element.ROW_VECTOR, 0);
  Dense MATRIX = new Dense(Element.MATRIX, 0);

  /** How many array dimensions surround the element. */
  int arrayRank();

  /** The same element in another number of array dimensions. */
  Type withArrayRank(int rank);

  /** This type with reals for its integers. */
  Type toReal();

  /** How many integers must become reals for this to serve as {@code wanted}; -1 if it cannot. */
  int promotionsTo(Type wanted);

  /** What a dense array holds. */
  enum Element {
    INT("int", 0),
    REAL("real", 0),
    VECTOR("vector", 1),
    ROW_VECTOR("row_vector", 1),
    MATRIX("matrix", 2);

    private final String spelling;
    private final int rank;

    Element(String spelling, int rank) {
      this.spelling = spelling;
      this.rank = rank;
    }

    public int rank() {
      return rank;
    }

    @Override
    public String toString() {
      return spelling;
    }
  }

  /** A scalar, vector or matrix, or an array of them. */
  record Dense(Element element, int arrayRank) implements Type {
    /** The number of indices that reach a scalar. */
    public int rank() {
      return arrayRank + element.rank();
    }

    public boolean isInteger() {
      return element == Element.INT;
    }

    @Override
    public Dense withArrayRank(int rank) {
      return new Dense(element, rank);
    }

    @Override
    public Dense toReal() {
      return isInteger() ? new Dense(Element.REAL, arrayRank) : this;
    }

    @Override
    public int promotionsTo(Type wanted) {
      return equals(wanted) ? 0 : toReal().equals(wanted) ? 1 : -1;
    }

    @Override
    public String toString() {
      return arrayPrefix(arrayRank) + element;
    }
  }

  /** A tuple, or an array of tuples. With no slots it is what a void function returns. */
  record Tuple(List<Type> slots, int arrayRank) implements Type {
    /** The result of a function that has none. */
    public static final Tuple VOID = new Tuple(List.of(), 0);

    @Override
    public Tuple withArrayRank(int rank) {
      return new Tuple(slots, rank);
    }

    @Override
    public Tuple toReal() {
      return new Tuple(slots.stream().map(Type::toReal).toList(), arrayRank);
    }

    @Override
    public int promotionsTo(Type wanted) {
      if (!(wanted instanceof Tuple that)
          || that.arrayRank != arrayRank
          || that.slots.size() != slots.size()) {
        return -1;
      }
      int total = 0;
      for (int i = 0; i < slots.size(); i++) {
        int promotions = slots.get(i).promotionsTo(that.slots.get(i));
        if (promotions < 0) {
          return -1;
        }
        total += promotions;
      }
      return total;
    }

    @Override
    public String toString() {
      return slots.isEmpty()
          ? "void"
          : arrayPrefix(arrayRank)
              + slots.stream().map(Type::toString).collect(Collectors.joining(", ", "tuple(", ")"));
    }
  }

  private static String arrayPrefix(int rank) {
    return rank == 0 ? "" : "array[" + ",".repeat(rank - 1) + "] ";
  }
}
