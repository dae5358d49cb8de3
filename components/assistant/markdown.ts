/** A model's Markdown as Vue nodes. No HTML is ever parsed, and nothing in it loads a thing. */
import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { h, type FunctionalComponent, type VNode, type VNodeChild } from 'vue';
import { webOriginOf } from '@/lib/platform/origin';

const WRAPPERS = { paragraph: 'p', blockquote: 'blockquote', strong: 'strong', em: 'em', del: 'del' } as const;
/** Local servers often leave a model's thinking at the start of its text. */
const THINKING = /^\s*<think>[^]*?(<\/think>|$)/;

const nodesOf = (tokens: readonly Token[]): VNodeChild[] => tokens.map((token) => nodeOf(token as MarkedToken));

/** The site is always in sight, since the words of a link can say anything. */
function link(href: string, words: VNodeChild[]): VNodeChild {
  if (!webOriginOf(href)) return words;
  const { host } = new URL(href);
  return [
    h('a', { href, title: href, target: '_blank', rel: 'noopener noreferrer' }, words),
    words[0] === href ? null : h('span', { class: 'muted' }, ` (${host})`),
  ];
}

const row = (tag: 'th' | 'td', cells: readonly Tokens.TableCell[]): VNode =>
  h(
    'tr',
    cells.map(({ tokens }) => h(tag, nodesOf(tokens))),
  );

function nodeOf(token: MarkedToken): VNodeChild {
  switch (token.type) {
    case 'paragraph':
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return h(WRAPPERS[token.type], nodesOf(token.tokens));
    case 'heading':
      return h('p', h('strong', nodesOf(token.tokens)));
    case 'list':
      return h(
        token.ordered ? 'ol' : 'ul',
        { start: token.ordered ? token.start : undefined },
        token.items.map(({ tokens }) => h('li', nodesOf(tokens))),
      );
    case 'table':
      return h('table', { tabindex: 0 }, [
        h('thead', row('th', token.header)),
        h(
          'tbody',
          token.rows.map((cells) => row('td', cells)),
        ),
      ]);
    case 'code':
      return h('pre', token.text);
    case 'codespan':
      return h('code', token.text);
    case 'link':
      return link(token.href, nodesOf(token.tokens));
    case 'image':
      return link(token.href, [`Image: ${token.text}`]);
    case 'br':
    case 'hr':
      return h(token.type);
    case 'text':
      return token.tokens ? nodesOf(token.tokens) : decodeHTMLStrict(token.text);
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'html':
      // The only way to break a line in a table's cell.
      return /^<br\s*\/?>$/i.test(token.raw) ? h('br') : token.raw;
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return null;
    default:
      return token.raw;
  }
}

function render(text: string): VNodeChild {
  try {
    return nodesOf(new Lexer({ gfm: true, breaks: true }).lex(text));
  } catch {
    // Nested too deeply for the lexer's stack.
    return text;
  }
}

export const MarkdownText: FunctionalComponent<{ text: string }> = ({ text }) =>
  h('div', { class: 'markdown' }, [render(text.replace(THINKING, ''))]);
MarkdownText.props = ['text'];
