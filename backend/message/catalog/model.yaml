role_chat: {zh: 对话模型, en: chat model}
role_vision: {zh: 视觉模型, en: vision model}
role_embedding: {zh: 向量模型, en: embedding model}

# Settings
unset:
  zh: 尚未设置{0}。请在“设置”页设置。
  en: No {0} is set. Set one on the Settings page.
unnamed:
  zh: 请先填写或选择一个模型。
  en: Name or choose a model first.
bad_role:
  zh: 没有“{0}”这种模型用途。可用的是 chat、vision 和 embedding。
  en: “{0}” is not a role of a model. The roles are chat, vision and embedding.
bad_address:
  zh: 模型地址无效。地址应以 http:// 或 https:// 开头，通常以 /v1 结尾，且不含用户名、密码或问号。
  en: The model's address is not valid. It starts with http:// or https://, usually ends in /v1, and holds no user name, password or question mark.
bad_key:
  zh: 密钥中有空格、中文或其他不可能出现的字符。请重新复制。
  en: The key holds a space or another character that no key has. Copy it again.
bad_timeout:
  zh: LUZHENG_MODEL_TIMEOUT 应为大于 0、不超过 86400 的秒数，现在是“{0}”。
  en: LUZHENG_MODEL_TIMEOUT is a number of seconds above 0 and up to 86400, not “{0}”.
from_environment:
  zh: "{0}由环境变量指定，不能在这里修改。请先取消该环境变量，再重新启动。"
  en: The environment sets the {0}, so it cannot be changed here. Unset its variable and start again.
unreadable:
  zh: 模型设置文件 {0} 无法读取或已损坏。请修复它，或删除后重新设置。
  en: The model settings in {0} are damaged or cannot be read. Mend the file, or delete it and set the models again.
unsaved:
  zh: 模型设置未能写入 {0}。系统给出的原因：{1}
  en: "The model settings could not be written to {0}. The system reported: {1}"
no_keyring:
  zh: 系统密钥环不存在或未解锁，而密钥只保存在那里。请启用密钥环（Linux 上如 GNOME Keyring），或改用环境变量 LUZHENG_BASE_URL、LUZHENG_API_KEY 和 LUZHENG_MODEL。
  en: The system keyring is absent or locked, and keys are kept nowhere else. Enable one (on Linux, GNOME Keyring for example), or set LUZHENG_BASE_URL, LUZHENG_API_KEY and LUZHENG_MODEL.
key_lost:
  zh: 这台电脑的密钥环中没有 {0} 的密钥。请在“设置”页重新填写。
  en: This machine's keyring has no key for {0}. Enter it again on the Settings page.
key_left:
  zh: 设置已保存，但 {0} 的旧密钥未能从系统密钥环中删除。
  en: The settings are saved, but the old key for {0} could not be removed from the system keyring.

# Failed calls. The arguments are the host, the status and the server's reason.
reason: {zh: "对方给出的原因：“{0}”", en: " It gave this reason: “{0}”"}
needs_key:
  zh: 模型服务 {0} 需要密钥（{1}）。请在“设置”页填写。
  en: The model server {0} needs a key ({1}). Enter one on the Settings page.
wrong_key:
  zh: 模型服务 {0} 不接受这个密钥（{1}）。请检查密钥是否正确、是否已过期。
  en: The model server {0} does not accept the key ({1}). Check that it is right and has not expired.
forbidden:
  zh: 模型服务 {0} 不允许这次调用（{1}）。请检查账户余额，以及是否已开通该模型。{2}
  en: The model server {0} does not allow this call ({1}). Check the account's balance and its access to the model.{2}
not_found:
  zh: 模型服务 {0} 没有这个模型或路径（{1}）。请检查地址，并从模型列表中重新选择。{2}
  en: The model server {0} has no such model or path ({1}). Check the address, and choose from its list of models.{2}
busy:
  zh: 模型服务 {0} 繁忙，或额度已用完（{1}）。请稍后再试。{2}
  en: The model server {0} is busy, or the quota is used up ({1}). Try again later.{2}
failing:
  zh: 模型服务 {0} 出了故障（{1}）。请稍后再试。{2}
  en: The model server {0} is failing ({1}). Try again later.{2}
too_long:
  zh: 内容超出了模型服务 {0} 能接受的长度（{1}）。{2}
  en: The request is longer than the model server {0} accepts ({1}).{2}
refused:
  zh: 模型服务 {0} 拒绝了请求（{1}）。{2}
  en: The model server {0} refused the request ({1}).{2}
resting:
  zh: 模型刚才调用失败，{1} 秒内不再尝试。{0}
  en: The model has just failed, and is left alone for {1} seconds. {0}
unreachable:
  zh: 连接不上模型服务 {0}。请检查地址和网络，并确认服务已启动。
  en: The model server {0} cannot be reached. Check the address and the network, and that the server is running.
certificate:
  zh: 模型服务 {0} 的证书不受这台电脑信任，没有发送任何内容。
  en: This machine does not trust the certificate of the model server {0}. Nothing was sent.
redirected:
  zh: 模型服务 {0} 要求转到别的地址，没有照办：内容只发往您设置的地址。请填写最终的地址。
  en: The model server {0} redirects elsewhere, which is not followed, since requests go only to the address that you set. Set the final address.
silent:
  zh: 模型服务 {0} 有 {1} 秒没有回应，已停止等待。
  en: The model server {0} said nothing for {1} seconds, so the wait was ended.
too_slow:
  zh: 模型服务 {0} 在 {1} 秒内没有答完，已停止等待。
  en: The model server {0} had not finished after {1} seconds, so the wait was ended.
garbled:
  zh: "{0} 的应答不是 OpenAI 兼容接口的格式。请检查地址，它通常以 /v1 结尾。"
  en: "{0} does not answer as an OpenAI-compatible server does. Check the address, which usually ends in /v1."
cut:
  zh: 模型服务 {0} 的回复中途断开，未予采用。{1}
  en: The reply from the model server {0} broke off, and was not used.{1}
length:
  zh: 模型 {0} 达到长度上限时仍未答完，回复未予采用。
  en: The model {0} reached its length limit before it finished, so its reply was not used.
filtered:
  zh: 模型服务 {0} 的内容审核中止了回复。
  en: The content filter of the model server {0} stopped the reply.
empty:
  zh: 模型 {0} 的回复是空的。
  en: The model {0} gave an empty reply.
not_json:
  zh: 模型 {0} 两次都没有按要求的格式回复。
  en: The model {0} twice failed to reply in the form that was asked for.
bad_vectors:
  zh: 模型 {0} 返回的向量有缺失，或长度不一。请确认它是向量模型。
  en: The vectors from {0} are missing or of unequal size. Check that it is an embedding model.
no_recorded_vectors:
  zh: 运行记录不保存向量，这一步无法重放。
  en: A trace keeps no vectors, so this step cannot be replayed.

# Tests of an endpoint
try_chat: {zh: 对话, en: Chat}
try_streaming: {zh: 逐字输出, en: Streaming}
try_json: {zh: 按格式回复, en: Structured replies}
try_vision: {zh: 看图, en: Vision}
try_embedding: {zh: 向量, en: Embeddings}
chat_works:
  zh: 模型已回复，输入 {0} 个词元，输出 {1} 个。
  en: The model replied, with {0} tokens in and {1} out.
chat_uncounted:
  zh: 模型已回复。该服务不报告词元用量。
  en: The model replied. This server does not count tokens.
streaming_works:
  zh: 回复分 {0} 段到达。
  en: The reply came in {0} pieces.
not_streamed:
  zh: 回复是一次到齐的。仍可使用，只是要等模型答完才显示。
  en: The reply came all at once. The model can be used, but nothing shows until it has finished.
by_json_schema:
  zh: 回复符合格式，服务接受 JSON Schema。
  en: The reply had the right form. The server accepts a JSON Schema.
by_json_object:
  zh: 回复符合格式。服务只保证是 JSON，各字段由本程序核对。
  en: The reply had the right form. The server only ensures JSON; this program checks the fields.
by_text:
  zh: 回复符合格式。服务不约束格式，全由本程序核对。
  en: The reply had the right form. The server ensures none; this program checks it.
wrong_json:
  zh: 回复符合格式，但内容答错了。
  en: The reply had the right form, but the wrong content.
vision_works:
  zh: 模型说对了测试图中的两种颜色。
  en: The model named both colours of the test picture.
blind:
  zh: 模型没有说对测试图的颜色，可能不会看图。
  en: The model did not name the colours of the test picture. It may be unable to see.
embedding_works:
  zh: 向量为 {0} 维，意思相近的中文句子距离更近。
  en: The vectors have {0} dimensions, and Chinese sentences of like meaning lie closer.
no_meaning:
  zh: 模型返回了向量，但分不清中文句子的意思是否相近。请换用支持中文的向量模型。
  en: The model gave vectors that do not tell like Chinese sentences from unlike ones. Choose one that knows Chinese.

# What leaves the machine
sends_nothing:
  zh: 未设置，不发送任何内容。
  en: Not set, so nothing is sent.
sends_locally:
  zh: 地址在本机，本程序不向本机以外发送内容。
  en: The address is this machine's, so this program sends nothing beyond it.
sends_to:
  zh: 以下内容会离开本机，发往 {0}。
  en: What follows leaves this machine for {0}.
sends_unencrypted:
  zh: 该地址未加密（http），途经的网络能看到内容和密钥。
  en: The address is not encrypted (http), so the network on the way can read the content and the key.
sends_chat:
  zh: 发送：问题、技能说明、数据的列名和部分取值，以及作答所依据的查询结果和文档段落。不发送导入的文件本身。
  en: "Sent: the question, the skill's guide, the data's column names and some of their values, and the results and passages that an answer rests on. Imported files themselves are not."
sends_vision:
  zh: 发送：图片和扫描页，已缩小并去除拍摄位置等元数据。图中的人脸、车牌和文字不会被遮盖。
  en: "Sent: pictures and scanned pages, reduced and without their location or other metadata. Faces, plates and writing in them are not hidden."
sends_embedding:
  zh: 发送：知识库中每个段落的文字，以及每次检索的问题。
  en: "Sent: the text of every passage in the knowledge base, and each search."
sends_masked:
  zh: 文字中的电话、身份证号、车牌，以及导入数据中出现过的姓名，发送前都换成代号。数据中没有的姓名可能原样发出。
  en: In text, phone, identity and plate numbers, and the names in imported data, are first replaced by tokens. A name that the data does not have may pass.

# Presets
dashscope: {zh: 阿里云百炼（DashScope）, en: DashScope}
dashscope_note:
  zh: 使用北京地域的地址；其他地域请改为控制台给出的地址。
  en: This is the Beijing region's address. For another region, use the one that its console gives.
siliconflow: {zh: 硅基流动（SiliconFlow）, en: SiliconFlow}
siliconflow_note:
  zh: 模型名称带有发布者前缀，请从列表中选择。
  en: A model's name starts with its publisher's, so choose it from the list.
deepseek: {zh: DeepSeek, en: DeepSeek}
deepseek_note:
  zh: 只用于对话；看图和向量请另选服务。
  en: For chat only. Choose another provider for vision and embeddings.
ollama: {zh: Ollama, en: Ollama}
ollama_note:
  zh: 在本机或内网运行。默认上下文为 4k，超出的部分会被悄悄截掉；可用 OLLAMA_CONTEXT_LENGTH 调大。
  en: Runs on this machine or your network. Its context is 4k by default and it cuts the rest silently; OLLAMA_CONTEXT_LENGTH raises it.
llamacpp: {zh: llama.cpp 或 vLLM, en: llama.cpp or vLLM}
llamacpp_note:
  zh: 在本机或内网运行，vLLM 的默认端口是 8000。其他 OpenAI 兼容服务也选此项。
  en: Runs on this machine or your network; vLLM's port is 8000 by default. Choose this for any other OpenAI-compatible server too.
openai: {zh: OpenAI, en: OpenAI}
openai_note:
  zh: 服务在境外。使用前请确认本单位允许数据出境。
  en: Its servers are outside China. Check first that your agency may send data abroad.
