import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

/** A model's reply to the last message, in pieces. At a promise it waits. */
export type Script = (prompt: string) => (string | Promise<unknown>)[]

/** Says what each numbered word of a request for a reading means. It also knows the words that the planner tests a model with. */
export function reads(meanings: Record<string, string>, question: string): Script {
  const known: Record<string, string> = {
    刚过去的那个月份: '上个月',
    今天的前一日: '昨天',
    眼下这个年头: '今年',
    刚结束的那个星期: '上周',
    ...meanings,
  }
  return (prompt) => {
    const means = [...prompt.matchAll(/^(\d)\. (.+)$/gm)].map(
      ([, number, words = '']) => [number, known[words] ?? 'NONE'] as const,
    )
    return [JSON.stringify({ means: Object.fromEntries(means) as object, question, kind: 'data' })]
  }
}

/** An OpenAI-compatible server on loopback, which says what its script tells it to. */
export class Endpoint {
  requests: { path?: string; key?: string }[] = []
  script: Script = (prompt) =>
    prompt.includes('G101') ? ['{"road":"G101"}'] : ['One, two, ', 'three, ', 'four, five.']
  /** If set, any other key is refused. */
  key?: string
  #server = createServer((request, response) => void this.#serve(request, response))

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
  }

  close() {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  get url() {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/v1`
  }

  async #serve(request: IncomingMessage, response: ServerResponse) {
    const key = request.headers.authorization?.replace('Bearer ', '')
    this.requests.push({ path: request.url, key })
    const body = JSON.parse((await text(request)) || '{}') as {
      input?: string[]
      messages?: { content: unknown }[]
      stream?: boolean
    }
    const reply = (value: object, status = 200) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(value))

    if (this.key && key !== this.key) return reply({ error: { message: 'Incorrect API key' } }, 401)
    if (request.url === '/v1/models') return reply({ data: [{ id: 'talker' }, { id: 'embedder' }] })
    if (body.input)
      return reply({
        data: body.input.map((input, index) => ({ index, embedding: [1, input.includes('车') ? 1 : 0] })),
      })

    const pieces = this.script(String(body.messages?.at(-1)?.content))
    if (!body.stream) return reply({ choices: [{ message: { content: pieces.join('') }, finish_reason: 'stop' }] })
    const send = (choice: object) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`)
    response.writeHead(200, { 'Content-Type': 'text/event-stream' })
    for (const piece of pieces) {
      if (typeof piece === 'string') send({ delta: { content: piece } })
      else await piece
    }
    send({ delta: {}, finish_reason: 'stop' })
    return response.end('data: [DONE]\n\n')
  }
}
