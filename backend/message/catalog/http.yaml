address:
  zh: 不能在“{0}”上提供服务。为了不让数据离开本机，地址只能是本机回环地址加端口，例如 127.0.0.1:8080。
  en: Cannot serve on "{0}". So that data stays on this machine, the address must be a loopback address and a port, such as 127.0.0.1:8080.
listen:
  zh: 无法监听 {0}：端口已被占用、无效或没有权限。请换一个端口，或用端口 0 让系统选择。
  en: Cannot listen on {0}. The port is in use, invalid or not permitted. Choose another, or port 0 to let the system choose.
token:
  zh: "访问令牌缺失或已失效。请打开路证启动时显示的完整地址（结尾带有 #token=…）；每次启动的令牌都不同。"
  en: "The access token is missing or out of date. Open the whole address that Luzheng printed when it started (it ends in #token=…), or send the token as a Bearer token. Each start has a new one."
host:
  zh: 已拒绝发往 {0} 的请求。请通过 127.0.0.1 或 localhost 访问路证。
  en: A request addressed to {0} was refused. Reach Luzheng at 127.0.0.1 or localhost.
origin:
  zh: 已拒绝来自其他网页（{0}）的请求。
  en: A request from another site ({0}) was refused.
no_route: {zh: "没有这个接口：{0} {1}。", en: "There is no route {0} {1}."}
limit: {zh: "limit 应是正整数，而不是“{0}”。", en: 'limit must be a positive whole number, not "{0}".'}
too_large: {zh: "发送的内容超过了 {0} MB 的上限。", en: "What was sent is over the limit of {0} MB."}
unreadable: {zh: 请求没有完整送达，请重试。, en: The request did not arrive whole. Try again.}
file_name: {zh: "“{0}”不能用作文件名，请改名后再试。", en: '"{0}" cannot be used as a file name. Rename the file and try again.'}
upload:
  zh: 未能接收文件 {0}：传送中断，或临时文件夹无法写入。
  en: The file {0} was not received. The transfer broke off, or the temporary folder cannot be written to.
no_upload: {zh: "{0} 不属于已上传的文件夹“{1}”。", en: '{0} does not belong to an uploaded folder "{1}".'}
parameter: {zh: "参数 {0} 不能是“{1}”。日期写成 2026-07-24，编号写成整数。", en: 'The parameter {0} cannot be "{1}". Write a day as 2026-07-24, and a number as a whole one.'}
no_parameter: {zh: "这个接口没有参数“{0}”，可用的参数见 /openapi.json。", en: 'This route has no parameter "{0}". /openapi.json lists those that it has.'}
