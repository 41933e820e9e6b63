tool_check_detectors: {zh: 检查检测器, en: Check the detectors}
