"""Writes the Parquet files beside it, with pyarrow, pandas and fastparquet. The tests state the same values."""

import datetime
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

HERE = Path(__file__).parent
ROWS = 40_000

kinds = pa.table({
    "double": [0.1, -2.5, 1e300],
    "float": pa.array([0.5, -1.25, 3], pa.float32()),
    "half": pa.array([0.5, -1.25, 3], pa.float32()).cast(pa.float16()),
    "byte": pa.array([-128, 0, 127], pa.int8()),
    "unsigned": pa.array([0, 1, 2**32 - 1], pa.uint32()),
    "long": [1, 2**53 + 1, 2**53],
    "huge": pa.array([0, 1, 2**64 - 1], pa.uint64()),
    "price": pa.array([Decimal("1.10"), Decimal("-20.05"), Decimal("0.00")], pa.decimal128(6, 2)),
    "flag": [True, False, True],
    "digits": ["1.5", " 2 ", "-3e2"],
    "city": pa.array(["Porto", "São Paulo", "Porto"]).dictionary_encode(),
    "gap": [1.0, None, 3.0],
    "nothing": pa.nulls(3),
    "day": [datetime.date(2014, 8, 14)] * 3,
    "path": [[1.0, 2.0], [3.0], []],
    "place": [{"x": 1, "y": 2}] * 3,
    "a.b": [7, 8, 9],
})
pq.write_table(kinds, HERE / "kinds.parquet", store_schema=False, write_statistics=False)
pq.write_table(kinds.slice(0, 0).select(["double"]), HERE / "empty.parquet")
steps = pa.table({"step": [row // 100 for row in range(ROWS)]})
for codec in ["none", "snappy", "zstd", "gzip", "lz4"]:
    pq.write_table(steps, HERE / f"{codec}.parquet", compression=codec, row_group_size=17_000)

frame = pd.DataFrame({
    "dose": pd.Categorical(["high", "low", "n/a"], ["n/a", "low", "mid", "high"], ordered=True),
    "rank": pd.Categorical(["1", "10", "2"], ["10", "2", "1"], ordered=True),
    "site": pd.Categorical(["b", "c", "a"], ["c", "b", "a"]),
    "wait": pd.to_timedelta([1, 2, 3], unit="D"),
    "month": pd.period_range("2020-01", periods=3, freq="M"),
})
frame.to_parquet(HERE / "pandas.parquet", row_group_size=2)
frame[["dose"]].to_parquet(HERE / "plain.parquet", use_dictionary=False)
frame[["dose", "wait"]].to_parquet(HERE / "fastparquet.parquet", engine="fastparquet")
pq.write_table(pa.Table.from_pandas(frame[["dose", "wait"]]).replace_schema_metadata(), HERE / "arrow.parquet")
