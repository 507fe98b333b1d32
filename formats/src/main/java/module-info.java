import org.jspecify.annotations.NullMarked;

/** The files that Alea reads and writes: JSON and tables in, draws and manifests out. */
@NullMarked
module org.alea.formats {
  requires static org.jspecify;
  requires de.siegmar.fastcsv;
  requires org.alea.api;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.yaml;

  exports org.alea.formats to
      org.alea.app,
      org.alea.binding,
      org.alea.cmdstan,
      org.alea.criticism,
      org.alea.host,
      org.alea.parquet,
      org.alea.pipeline,
      org.alea.work;
  exports org.alea.formats.table to
      org.alea.binding,
      org.alea.criticism,
      org.alea.host,
      org.alea.parquet;

  provides org.alea.api.Plugin with
      org.alea.formats.DumpDataReader,
      org.alea.formats.JsonDataReader,
      org.alea.formats.table.CsvDataReader;
}
