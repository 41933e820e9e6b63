# What differs between providers. `json` is the strictest reply format worth trying first. `fields` are added to
# each chat request to turn thinking off; a server that refuses one is asked again without it.
presets:
  - id: dashscope
    base_url: https://dashscope.aliyuncs.com/compatible-mode/v1
    needs_key: true
    roles: [chat, vision, embedding]
    json: json_object
    fields: {enable_thinking: false}
  - id: siliconflow
    base_url: https://api.siliconflow.cn/v1
    needs_key: true
    roles: [chat, vision, embedding]
    json: json_object
    fields: {enable_thinking: false}
  - id: deepseek
    base_url: https://api.deepseek.com/v1
    needs_key: true
    roles: [chat]
    json: json_object
    fields: {thinking: {type: disabled}}
  - id: ollama
    base_url: http://127.0.0.1:11434/v1
    roles: [chat, vision, embedding]
    json: json_schema
    fields: {reasoning_effort: none}
  - id: llamacpp
    base_url: http://127.0.0.1:8080/v1
    roles: [chat, vision, embedding]
    json: json_schema
    fields: {chat_template_kwargs: {enable_thinking: false}}
  - id: openai
    base_url: https://api.openai.com/v1
    needs_key: true
    roles: [chat, vision, embedding]
    json: json_schema
    fields: {reasoning_effort: none}

# An address that no preset has is most often a server that the agency runs itself.
other: llamacpp

# Models with these in their names think whatever they are told, and may leave out the opening tag.
thinkers: [-r1, qwq, qvq, thinking, reasoner]

# Servers say that an input is too long in these words, under several statuses.
too_long: [too long, too large, context size, context length, context window, input length, less than 512 tokens, less than 8192 tokens]

# llama.cpp answers 500 to some requests that it will never accept.
unsupported: [not supported, unsupported, schema conversion failed]

prompts:
  schema: "Reply with one json value that meets this JSON Schema, and nothing else:"
  repair: "That reply cannot be used:"

# What the Settings page asks in order to test a model.
trials:
  chat: Count from one to five, in words.
  json: 'The road is G101. Give its name as json, like {"road": "..."}.'
  schema: '{"type": "object", "properties": {"road": {"type": "string"}}, "required": ["road"], "additionalProperties": false}'
  road: G101
  vision: Name the colour of the disc and the colour of the background, in English.
  colours: [[purple, violet, 紫], [yellow, 黄]]
  # The first is nearer in meaning to the second than to the third.
  texts: [货车超载上路行驶, 卡车装载的货物超过了规定的重量, 今天晚饭想吃西红柿炒鸡蛋]
