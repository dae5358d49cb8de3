/** A stand-in for the model providers on loopback. It speaks each one's wire format and plays a script. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const KEY = 'key-for-the-stand-in';
export const SIGNATURE = 'c2lnbmVk';

const RETRY_AFTER = { 'retry-after': '30' };
let nextCall = 0;
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

/** For each format: its path, where its key is, its errors, and a turn as events of which the last `closing` end it. */
const FORMATS = {
  google: {
    path: /:streamGenerateContent/,
    key: (headers) => headers['x-goog-api-key'],
    wrongKey: [
      400,
      { error: { code: 400, message: 'API key not valid. Please pass a valid API key.', status: 'INVALID_ARGUMENT' } },
    ],
    limited: [
      {
        error: {
          code: 429,
          message: 'Resource has been exhausted.',
          status: 'RESOURCE_EXHAUSTED',
          details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '30s' }],
        },
      },
    ],
    closing: 1,
    events(text, calls) {
      const chunk = (parts, more = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
      return [
        ...(text ? halves(text) : []).map((piece) => chunk([{ text: piece }])),
        ...calls.map(({ name, input }) =>
          chunk([{ functionCall: { name, args: input }, thoughtSignature: SIGNATURE }]),
        ),
        chunk([], { finishReason: 'STOP' }),
      ];
    },
  },
  openai: {
    path: /\/responses$/,
    key: (headers) => headers.authorization?.replace('Bearer ', ''),
    wrongKey: [
      401,
      { error: { message: 'Incorrect API key provided.', type: 'invalid_request_error', code: 'invalid_api_key' } },
    ],
    limited: [{ error: { message: 'Too many requests.', type: 'requests', code: 'rate_limit_exceeded' } }, RETRY_AFTER],
    closing: 1,
    events(text, calls) {
      const item = (index, begun, deltas, done) => [
        { type: 'response.output_item.added', output_index: index, item: begun },
        ...deltas.map((delta) => ({ ...delta, item_id: begun.id, output_index: index })),
        { type: 'response.output_item.done', output_index: index, item: { ...begun, ...done, status: 'completed' } },
      ];
      const deltas = (type, whole) => halves(whole).map((delta) => ({ type: `response.${type}.delta`, delta }));
      return [
        { type: 'response.created', response: { id: 'resp', created_at: 1, model: 'm' } },
        ...(text ? item(0, { type: 'message', id: 'msg' }, deltas('output_text', text), {}) : []),
        ...calls.flatMap(({ id, name, args }, i) =>
          item(
            i + 1,
            { type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: '' },
            deltas('function_call_arguments', args),
            { arguments: args },
          ),
        ),
        { type: 'response.completed', response: { usage: { input_tokens: 1, output_tokens: 1 } } },
      ];
    },
  },
  anthropic: {
    path: /\/messages$/,
    key: (headers) => headers['anthropic-dangerous-direct-browser-access'] === 'true' && headers['x-api-key'],
    wrongKey: [401, { type: 'error', error: { type: 'authentication_error', message: 'invalid x-api-key' } }],
    limited: [
      { type: 'error', error: { type: 'rate_limit_error', message: 'Too many tokens per minute.' } },
      RETRY_AFTER,
    ],
    closing: 2,
    events(text, calls) {
      const block = (index, begun, deltas) => [
        { type: 'content_block_start', index, content_block: begun },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ];
      return [
        { type: 'message_start', message: { id: 'msg', model: 'm', role: 'assistant', usage: { input_tokens: 1 } } },
        ...(text
          ? block(
              0,
              { type: 'text', text: '' },
              halves(text).map((piece) => ({ type: 'text_delta', text: piece })),
            )
          : []),
        ...calls.flatMap(({ id, name, args }, i) =>
          block(
            i + 1,
            { type: 'tool_use', id, name, input: {} },
            halves(args).map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
          ),
        ),
        {
          type: 'message_delta',
          delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' },
          usage: { output_tokens: 1 },
        },
        { type: 'message_stop' },
      ];
    },
  },
  compatible: {
    path: /\/chat\/completions$/,
    key: (headers) => headers.authorization?.replace('Bearer ', ''),
    wrongKey: [401, { error: { message: 'Unauthorized' } }],
    limited: [{ error: { message: 'Slow down.' } }, RETRY_AFTER],
    closing: 2,
    events(text, calls) {
      const chunk = (delta, reason = null) => ({ id: 'chat', choices: [{ index: 0, delta, finish_reason: reason }] });
      return [
        ...(text ? halves(text) : []).map((content) => chunk({ role: 'assistant', content })),
        ...calls.flatMap(({ id, name, args }, index) =>
          halves(args).map((piece, i) =>
            chunk({
              tool_calls: [
                i
                  ? { index, function: { arguments: piece } }
                  : {
                      index,
                      id,
                      type: 'function',
                      function: { name, arguments: piece },
                      extra_content: { google: { thought_signature: SIGNATURE } },
                    },
              ],
            }),
          ),
        ),
        chunk({}, calls.length ? 'tool_calls' : 'stop'),
        '[DONE]',
      ];
    },
  },
};

export const PROVIDER_IDS = Object.keys(FORMATS);

/**
 * Each request takes the next turn of the script: `{ text?, calls?: [[name, input]], end? }`, `{ limited: true }`, or
 * a function from the request's text to one. `end` is 'reset' or 'early' for a stream that breaks off, 'never' to hang.
 */
export async function startModelServer() {
  const script = [];
  /** The body of each request that had the right key, as text. */
  const requests = [];
  const open = new Set();
  const server = createServer(async (request, response) => {
    const format = Object.values(FORMATS).find(({ path }) => path.test(request.url));
    const fail = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    if (!format) return fail(404, { error: { message: 'Not found' } });
    const body = JSON.stringify(await json(request));
    if (format.key(request.headers) !== KEY) return fail(...format.wrongKey);
    requests.push(body);
    const next = script.shift();
    if (!next) return fail(500, { error: { message: 'The script has ended.' } });
    const { text = '', calls = [], end, limited } = typeof next === 'function' ? next(body) : next;
    if (limited) return fail(429, ...format.limited);
    const argsOf = (input) => (typeof input === 'string' ? input : JSON.stringify(input));
    const events = format.events(
      text,
      calls.map(([name, input = {}]) => ({ id: `call_${nextCall++}`, name, input, args: argsOf(input) })),
    );
    const lines = (end ? events.slice(0, -format.closing) : events).map(
      (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${argsOf(event)}\n\n`,
    );
    open.add(response.on('close', () => open.delete(response)));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(lines.join(''), () => (end === 'reset' ? response.destroy() : end === 'never' || response.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    /** The streams that the client has not hung up on. */
    open,
    play(...turns) {
      script.splice(0, Infinity, ...turns);
      requests.length = 0;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
