package org.alea.stan.types;

import org.alea.ad.define.Type;
import org.alea.stan.ast.BaseType;
import org.alea.stan.ast.UnsizedType;

/** Translates between the types of the syntax tree and those of the IR. */
public final class Types {
  private Types() {}

  /** The IR's name for a type. */
  public static Type toIr(UnsizedType type) {
    return switch (type) {
      case UnsizedType.Array array -> toIr(array.base()).withArrayRank(array.dimensions());
      case UnsizedType.Tuple tuple ->
          new Type.Tuple(tuple.slots().stream().map(Types::toIr).toList(), 0);
      case BaseType primitive ->
          switch (primitive) {
            case INT -> Type.INT;
            case REAL -> Type.REAL;
            case VECTOR -> Type.VECTOR;
            case ROW_VECTOR -> Type.ROW_VECTOR;
            case MATRIX -> Type.MATRIX;
          };
    };
  }

  /** The syntax tree's name for a type. */
  public static UnsizedType fromIr(Type type) {
    UnsizedType base =
        switch (type) {
          case Type.Tuple tuple ->
              new UnsizedType.Tuple(tuple.slots().stream().map(Types::fromIr).toList());
          case Type.Dense dense ->
              switch (dense.element()) {
                case INT -> BaseType.INT;
                case REAL -> BaseType.REAL;
                case VECTOR -> BaseType.VECTOR;
                case ROW_VECTOR -> BaseType.ROW_VECTOR;
                case MATRIX -> BaseType.MATRIX;
              };
        };
    return base.inArray(type.arrayRank());
  }
}
