import org.jspecify.annotations.NullMarked;

/** Reads Parquet files as tables, without Hadoop. */
@NullMarked
module org.alea.parquet {
  requires static org.jspecify;
  requires com.github.luben.zstd_jni;
  requires dev.hardwood.core;
  requires java.logging;
  requires org.alea.api;
  requires org.alea.formats;
  requires org.apache.arrow.format;

  provides org.alea.api.Plugin with
      org.alea.parquet.ParquetDataReader;
}
