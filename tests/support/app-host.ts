/** A stand-in for a chat that hosts MCP Apps: ext-apps' own AppBridge, and a sandboxed frame under a strict policy. */
import { AppBridge, getToolUiResourceUri } from '@modelcontextprotocol/ext-apps/app-bridge';
import { serveSite } from './session';

const ALL_CAPABILITIES = {
  serverTools: {},
  message: { text: {} },
  updateModelContext: { text: {} },
  downloadFile: {},
};

const PAGE = `<!doctype html><html lang="en"><title>Chat</title><body style="margin:0">
<iframe title="Board" sandbox="allow-scripts" style="display:block;width:100vw;height:150px;border:0"></iframe>
<script>addEventListener('message', ({ data }) => toHost(data))</script>`;

/** `prelude` is a script that the host puts before the view's own, as ChatGPT does. */
export async function hostView(
  session,
  { client },
  { capabilities = ALL_CAPABILITIES, context = {}, width = 720, prelude = '' } = {},
) {
  const { tools } = await client.listTools();
  const uri = getToolUiResourceUri(tools.find(({ name }) => name === 'create_diagram'));
  const [{ text: html, _meta }] = (await client.readResource({ uri })).contents;
  const policy = `default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src ${_meta.ui.csp.connectDomains.join(' ')}`;
  const site = await serveSite({
    '/': PAGE,
    '/view': (_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy })
        .end(html.replace('<head>', () => `<head><script>${prelude}</script>`)),
  });
  const page = await session.browser.newPage({ type: 'window' });
  const host = { page, html, errors: [], messages: [], contexts: [], downloads: [], calls: [] };
  page.on('pageerror', (error) => host.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && host.errors.push(message.text()));
  const transport = {
    start: async () => {},
    close: async () => transport.onclose?.(),
    send: (message) => page.evaluate((data) => frames[0].postMessage(data, '*'), message),
  };
  await page.exposeFunction('toHost', (message) => transport.onmessage(message));
  await page.setViewport({ width, height: 480 });
  await page.goto(site.origin);

  const bridge = new AppBridge(null, { name: 'Stand-in', version: '1' }, capabilities, { hostContext: context });
  const keepIn = (list) => async (params) => (list.push(params), {});
  Object.assign(bridge, {
    onmessage: keepIn(host.messages),
    onupdatemodelcontext: keepIn(host.contexts),
    ondownloadfile: keepIn(host.downloads),
    onrequestdisplaymode: async ({ mode }) => ({ mode }),
    onsizechange: ({ height }) => page.$eval('iframe', (frame, pixels) => (frame.style.height = `${pixels}px`), height),
    oncalltool: (params, { mcpReq }) => (host.calls.push(params), client.callTool(params, { signal: mcpReq.signal })),
  });
  const ready = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(transport);
  await page.$eval('iframe', (frame) => (frame.src = '/view'));
  await ready;
  const view = await page.waitForFrame((frame) => frame.url().endsWith('/view'));
  await view.waitForFunction(() => innerHeight > 150);

  return Object.assign(host, {
    bridge,
    view,
    /** The model's call, passed to the view as a host passes it. */
    async call(name, input) {
      await bridge.sendToolInput({ arguments: input });
      const result = await client.callTool({ name, arguments: input });
      await bridge.sendToolResult(result);
      return result.structuredContent;
    },
    /** The board as the view reads it out to a screen reader. */
    outline: async () => (await view.$$eval('[role=option]', (rows) => rows.map((row) => row.textContent))).join('\n'),
    /** Where an element's middle is in the window. */
    centreOf: (id) =>
      view.evaluate((wanted) => {
        const { scene, state } = document.querySelector('#app').__vue_app__._props.session.state.shown.editor;
        const [box, canvas] = [
          scene.boxOf(scene.element(wanted)),
          document.querySelector('.board-canvas').getBoundingClientRect(),
        ];
        const { x, y, zoom } = state.camera;
        return [canvas.x + (box.x + box.width / 2 - x) * zoom, canvas.y + (box.y + box.height / 2 - y) * zoom];
      }, id),
    async close() {
      await bridge.close();
      await page.close();
      site.close();
    },
  });
}
