call_warehouses: {zh: 未能核对的数据仓库表, en: Warehouse tables that could not be checked}
