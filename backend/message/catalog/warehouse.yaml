bad_address:
  zh: 地址不完整。请给出类型、主机、用户和数据库，例如 postgresql://reader@db.example:5432/roads 或 trino://reader@db.example:8443/hive。
  en: The address is not complete. Give the engine, host, user and database, as in postgresql://reader@db.example:5432/roads or trino://reader@db.example:8443/hive.
password_in_address:
  zh: 请不要把密码写在地址里，以免留在命令历史中。可以用 --password-stdin 从标准输入读取。
  en: Leave the password out of the address, where the shell's history would keep it. Use --password-stdin.
bad_zone: {zh: "时区“{0}”无法使用，请写成 Asia/Shanghai 这样的地区名。", en: "The zone “{0}” cannot be used. Name a place, as in Asia/Shanghai."}
no_keyring:
  zh: 系统密钥环不存在或未解锁，而密码只保存在那里。请启用密钥环（Linux 上如 GNOME Keyring），或改用环境变量 LUZHENG_WAREHOUSE_ADDRESS 和 LUZHENG_WAREHOUSE_PASSWORD。
  en: The system keyring is absent or locked, and passwords are kept nowhere else. Enable one (on Linux, GNOME Keyring for example), or set LUZHENG_WAREHOUSE_ADDRESS and LUZHENG_WAREHOUSE_PASSWORD.
password_lost:
  zh: 这台电脑的密钥环中没有 {0} 的密码。如果这个地址可信，请在“数据”页重新连接并填写密码。
  en: This computer's keyring has no password for {0}. If you trust that address, attach the table again with the password.
password_left:
  zh: 数据表已经处理完毕，但 {0} 的旧密码未能从密钥环中删除，请手动删除。
  en: The dataset has been dealt with, but the old password of {0} could not be removed from the keyring. Remove it by hand.
no_password:
  zh: 数据仓库拒绝了 {0} 的登录，而这个地址没有保存密码。请连接时填写密码，或设置 LUZHENG_WAREHOUSE_ADDRESS 和 LUZHENG_WAREHOUSE_PASSWORD。
  en: The warehouse refused {0}, for which no password is stored. Give one when attaching, or set LUZHENG_WAREHOUSE_ADDRESS and LUZHENG_WAREHOUSE_PASSWORD.
password_needs_tls: {zh: Trino 只在加密连接上接受密码。请启用加密，或不填密码。, en: "Trino takes a password only over TLS. Turn TLS on, or give no password."}

unreachable:
  zh: 连不上数据仓库 {0}。请检查网络和地址，或稍后再试。其他数据不受影响。
  en: The warehouse at {0} cannot be reached. Check the network and the address, or try later. Other data is not affected.
untrusted:
  zh: 这台电脑不信任 {0} 的证书。请安装本单位的根证书；确认网络安全时，也可以选择“加密，不验证证书”（tls=unverified）。
  en: This computer does not trust the certificate of {0}. Install your agency's root certificate or, on a network that you trust, choose tls=unverified.
no_tls:
  zh: "{0} 不支持加密连接。确认网络安全时，可以选择“不加密”（tls=off）。"
  en: "{0} does not offer TLS. On a network that you trust, choose tls=off."
refused: {zh: "数据仓库 {0} 拒绝了用户 {1} 的登录，请检查用户名和密码。服务器的说明：{2}", en: "The warehouse at {0} refused the user {1}. Check the name and the password. It said: {2}"}
forbidden: {zh: "用户 {1} 无权读取 {0} 上的这张表，请向管理员申请只读权限。服务器的说明：{2}", en: "The user {1} may not read that table on {0}. Ask its administrator for SELECT. It said: {2}"}
missing:
  zh: "{0} 上找不到所需的库、表或列。请核对名称；如果表结构改过，请刷新这张表。服务器的说明：{2}"
  en: "{0} lacks the database, table or column. Check the name or, if the table has been altered, refresh the dataset. It said: {2}"
failed: {zh: "数据仓库 {0} 未能完成查询。服务器的说明：{2}", en: "The warehouse at {0} could not run the query. It said: {2}"}
too_slow:
  zh: 数据仓库 {0} 在 {1} 秒内没有算完，查询已取消。请缩小时间范围，或请管理员为时间列建立索引或分区。
  en: The warehouse at {0} had not finished after {1} seconds, so the query was cancelled. Ask about a shorter period, or have the time column indexed or partitioned.
too_many_rows: {zh: "这项分析需要从《{0}》取出超过 {1} 行，已停止。", en: "This analysis would fetch over {1} rows of {0}, and was stopped."}

withheld_personal:
  zh: 《{0}》在数据仓库中，“{1}”属于个人信息，程序从不读取，所以不能用它筛选、分组或列出。可以换用其他条件；确有需要，请导出文件后导入，导入时会脱敏。
  en: "{0} is in a warehouse, and its column “{1}” is personal, so it is never read there, to filter, group or list. Ask in another way, or import an export, which is masked as it is read."
withheld_text:
  zh: 《{0}》在数据仓库中，“{1}”是自由文本或含义不明，可能带有个人信息，程序从不读取，所以不能搜索或列出。可以换用其他条件，或导出文件后导入。
  en: "{0} is in a warehouse, and its column “{1}” is free text or of unknown meaning. It may name people, so it is never read there, to search or list. Ask in another way, or import an export."
withheld_columns: {zh: "这些列可能带有个人信息，不会读取：{0}。", en: "These columns may be personal, and are never read: {0}."}
stays_withheld: {zh: "“{0}”是自由文本，不能从数据仓库读取。", en: "“{0}” is free text, which is never read from a warehouse."}
wrong_type: {zh: "“{0}”在数据仓库中的类型不能用作这个角色。", en: "The type that “{0}” has in the warehouse does not allow that role."}
nothing_readable:
  zh: 从列名看不出 {0} 的哪一列可以安全读取。请逐列指定角色，或在数据仓库中为各列加上中文注释。
  en: No header of {0} shows a column that is safe to read. Give the roles yourself, or give the columns comments in the warehouse.
unread_time: {zh: "“{0}”有 {1} 行不是 2026-07-24 09:00 这样的写法，按空值处理。", en: "{1} cells of “{0}” are not written like 2026-07-24 09:00, and count as empty."}
unread_measure: {zh: "“{0}”有 {1} 行不是单纯的数字，按空值处理。", en: "{1} cells of “{0}” are not plain numbers, and count as empty."}
unread_stake: {zh: "“{0}”有 {1} 行不是 K12+300 这样的写法，按桩号筛选时不计入。", en: "{1} cells of “{0}” are not written like K12+300, and meet no condition on the stake."}
not_attached: {zh: "《{0}》是导入的文件，不是数据仓库中的表。", en: "{0} was imported, and is not a table in a warehouse."}
no_imports: {zh: "《{0}》在数据仓库中，没有导入记录。", en: "{0} is in a warehouse, and has no imports."}
no_sql:
  zh: "{0} 在数据仓库中，手写的 SQL 不会发到那里。请直接提问，或使用数据仓库自己的客户端。"
  en: "{0} is in a warehouse, and SQL that a person wrote is not sent there. Ask a question, or use the warehouse's own client."
no_model_sql:
  zh: 这个问题需要模型自己编写 SQL，而《{0}》在数据仓库中，模型写的 SQL 不会发到那里。请把问题拆成计数、合计、平均、排名或对比来问。
  en: That question needs a model to write SQL. {0} is in a warehouse, and a model's SQL is not sent there. Ask for a count, total, average, ranking or comparison.
no_repeats: {zh: "台账在数据仓库中，“{0}”一列不会读取，所以没有据此统计重复出现的情况。", en: "The ledger is in a warehouse, where “{0}” is never read, so repeats of it were not counted."}
no_similar:
  zh: 台账《{0}》在数据仓库中，案情描述不会读取，所以没有在其中查找相似案件。
  en: The ledger {0} is in a warehouse, where descriptions are never read, so it was not searched for similar cases.

live: {zh: "《{0}》在数据仓库中，以上是 {1} 查询时的情况。", en: "{0} is in a warehouse, and this is as it stood at {1}."}
live_partly:
  zh: 《{0}》在数据仓库中，以上是 {1} 查询时的情况。{2}之前的取值清单和缺数情况统计于 {3}；此后若有补录或修改，请先在“数据”页刷新，否则按名称筛选可能漏掉新的取值。
  en: "{0} is in a warehouse, and this is as it stood at {1}. Its values and gaps before {2} were counted at {3}. If those days have been changed since, refresh it on the Data page, or a condition on a name may miss a new value."
unchecked:
  zh: 未能核对《{0}》是否有新数据，其中的最新日期和取值可能已经过时。{1}
  en: "{0} could not be checked for new rows, so its latest day and its values may be out of date. {1}"

attached: {zh: "{0}（{1}）：{2}，表 {3}，共 {4} 行，统计于 {5}。", en: "{0} ({1}): {2}, table {3}, {4} rows, counted at {5}."}
detached: {zh: "已断开 {0}。数据仓库中的表没有任何改动。", en: "{0} is detached. Nothing in the warehouse has changed."}
none: {zh: 还没有连接数据仓库中的表。, en: No warehouse table is attached.}
role_withheld: {zh: 不读取, en: never read}
events_unread: {zh: "未能读取《{0}》，这里不显示事件。{1}", en: "“{0}” could not be read, so no events are shown. {1}"}
