unreadable: {zh: "无法读取 {0}。", en: "{0} cannot be read."}
