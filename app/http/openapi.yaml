# What no Go type says. openapi.go adds the routes of the methods, every schema, and the failures.
openapi: 3.1.0
info:
  title: Luzheng
  version: "1"
  description: >-
    The API of `luzheng serve`, for this machine alone. Texts are Chinese unless Accept-Language is exactly `en`.
    An answer is sent with status 200 whatever its own status. A reply may gain fields.
servers: [{url: /}]
security: [{token: []}]
paths:
  /health:
    get:
      operationId: health
      summary: Says that the server is up
      responses:
        "200":
          description: It is
          content: {application/json: {schema: {type: object, required: [status], properties: {status: {const: ok}}}}}
  /calls/{id}/cancel:
    post:
      operationId: cancelCall
      summary: Asks the call with this id to stop. Its own last line says whether it did
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: Asked, or there was no such call
          content: {application/json: {schema: {type: object, required: [result], properties: {result: {type: object}}}}}
  /uploads:
    post:
      operationId: upload
      summary: Keeps a file until a method that takes paths has read it
      parameters:
        - {name: name, in: query, required: true, description: "The file's name, or its path within a folder", schema: {type: string}}
        - {name: into, in: query, description: "The reply to the folder's first file", schema: {type: string}}
      requestBody:
        required: true
        content: {application/octet-stream: {}}
      responses:
        "200":
          description: The path of the file, or of its folder
          content: {application/json: {schema: {type: object, required: [result], properties: {result: {type: string}}}}}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The token that `luzheng serve` prints. Each start makes a new one.}
  responses:
    "400": {description: "Malformed JSON, parameter or file name"}
    "401": {description: A missing or wrong token}
    "403": {description: A foreign Host or Origin}
    "404": {description: "No such route, method, trace or document"}
    "409": {description: "The call was stopped, or an import is writing"}
    "413": {description: A body or an upload that is too large}
    "422": {description: "Understood, but not possible"}
    "500": {description: An unexpected error}
x-summaries:
  ask: Answers a question
  searchKnowledge: Ranks passages, with no relevance cut-off
  tools: Lists the registry's tools with their schemas
  traces: Lists the runs that match, newest first
  trace: Returns one run's record
  runEval: Runs evaluation cases and stores the scores
  evalSummary: Lists the groups of cases and the stored evaluations
