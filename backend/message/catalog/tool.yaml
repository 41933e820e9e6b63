query_data:
  zh: 对一份已导入的数据执行类型化查询：计数、合计、分组、排名、比较或列出记录。
  en: Runs a typed query on one imported dataset, to count, total, group, rank, compare or list its records.
run_sql:
  zh: 对已导入数据的视图执行一条只读的 SELECT 语句，最长 10 秒，最多 1,000 行。
  en: Runs one read-only SELECT on the views of the imported datasets, for 10 seconds and 1,000 rows at most.
