warehouse: {zh: 以只读方式连接 PostgreSQL 或 Trino 中的表, en: "Attach tables of PostgreSQL or Trino, read-only"}
warehouse_attach:
  zh: 连接一张表，地址如 postgresql://用户@主机:5432/数据库 或 trino://用户@主机:8443/目录
  en: Attach a table, at an address such as postgresql://user@host:5432/database or trino://user@host:8443/catalog
warehouse_list: {zh: 列出已连接的表, en: List the attached tables}
warehouse_refresh: {zh: 重新读取一张表的列，并重新统计全部行, en: "Read a table's columns and count all its rows again"}
warehouse_detach: {zh: 断开一张表，不改动数据仓库, en: "Detach a table, and leave the warehouse as it is"}
flag_password_stdin: {zh: 从标准输入读取密码，存入系统密钥环, en: "Read the password from standard input, and keep it in the keyring"}
flag_zone: {zh: 带时区的时间按哪个地区读取，默认 Asia/Shanghai, en: "Where times with a zone are read; Asia/Shanghai unless given"}
flag_preview: {zh: 只显示各列的角色，不读取任何行，也不保存, en: "Only show the columns' roles; read no row and store nothing"}
