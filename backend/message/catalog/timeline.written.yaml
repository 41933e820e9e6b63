call_photos: {zh: 查找照片, en: Photos}
call_photo_file: {zh: 把照片交给事件研判, en: Photo handed to the incident}
of_photo: {zh: "{0} 的结果", en: "Result for {0}"}
precedent_count: {zh: "{0} 个类似案例", en: "{0} similar case(s)"}
report_written: {zh: 写成的报告, en: The report}
report_brief: {zh: "{0}，{1} 个数字可追溯", en: "{0}, with {1} traced figure(s)"}
outline: {zh: 章节, en: Sections}
call_model.describe_photo: {zh: 模型描述照片, en: Model describes a photo}
