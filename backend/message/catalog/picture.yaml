unknown:
  zh: 这不是可以读取的图片。支持 JPEG、PNG、WebP、HEIC、GIF、BMP 和 TIFF。
  en: This is not a picture that can be read. JPEG, PNG, WebP, HEIC, GIF, BMP and TIFF can.
damaged:
  zh: 图片已损坏、不完整，或使用了不支持的编码。请从拍摄设备重新导出。
  en: The picture is damaged, cut short, or in an unsupported encoding. Export it from the camera again.
heavy:
  zh: 图片文件太大，最大 {0} MB。请缩小后再试。
  en: The picture's file is too large; it may have {0} MB. Reduce it and try again.
huge:
  zh: 图片太大（{0} × {1} 像素），最多 {4} 万像素，单边不超过 {3} 像素。请缩小后再试。
  en: The picture is too large ({0} × {1} pixels); it may have {2} million pixels, and {3} on a side. Reduce it and try again.
slow:
  zh: 这张 HEIC 图片在 {0} 秒内未能解码，可能已损坏。请转为 JPEG 后再试。
  en: The HEIC picture was not decoded within {0} seconds, and may be damaged. Convert it to JPEG and try again.
no_decoder:
  zh: 未能启动 HEIC 解码。请重新打开本程序，或将图片转为 JPEG 后再试。
  en: The HEIC decoder could not be started. Open the program again, or convert the picture to JPEG.
