grade_free: {zh: 畅通, en: free flow}
grade_mild: {zh: 轻度拥堵, en: mild congestion}
grade_moderate: {zh: 中度拥堵, en: moderate congestion}
grade_severe: {zh: 严重拥堵, en: severe congestion}

under_a_minute: {zh: 不到 1 分钟, en: under a minute}
minutes: {zh: " {0} 分钟", en: "{0} minute(s)"}
hours: {zh: " {0} 小时", en: "{0} hour(s)"}
hours_minutes: {zh: " {0} 小时 {1} 分钟", en: "{0} hour(s) {1} minute(s)"}
days: {zh: " {0} 天", en: "{0} days"}
