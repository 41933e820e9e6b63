call_model.inspect_photo: {zh: 模型逐项判读照片, en: Model inspects a photo}
