flag_image: {zh: 随问题附上照片（JPEG、PNG、WebP、HEIC），可重复, en: "attach a photo (JPEG, PNG, WebP or HEIC); may be repeated"}
