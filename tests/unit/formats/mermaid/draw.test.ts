import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refused } from '@/lib/board/refusal';
import { recordSchemaFor } from '@/lib/board/schemas';
import { drawMermaid } from '@/lib/formats/mermaid/draw';
import { looksLikeMermaid } from '@/lib/formats/mermaid/source';
import { contains, intersects, union } from '@/lib/geometry/box';
import { LIMITS } from '@/lib/limits';
import { SAMPLES } from '@/tests/support/mermaid-samples';
import { blankDraft } from '@/tests/support/test-board';
import { imported, refusalOf } from './support';

const overlapping = (elements) =>
  elements.flatMap((a, i) =>
    elements
      .slice(i + 1)
      .filter((b) => intersects(a.geometry, b.geometry))
      .map((b) => [a.text, b.text]),
  );

describe('flowcharts', () => {
  test('shapes', async () => {
    const { node, skipped } = await imported(
      'graph TD\na[1]\nb(2)\nc([3])\nd[[4]]\ne[(5)]\nf((6))\ng{7}\nh{{8}}\ni[/9/]\nj>10]\nk@{ shape: db }\nl@{ shape: bolt }',
    );
    expect([...'abcdefghijkl'].map((key) => node(key).variant ?? node(key).kind).join(' ')).toBe(
      'rectangle rectangle pill subroutine cylinder ellipse diamond hexagon parallelogram flag cylinder rectangle',
    );
    expect([node('a').rounded, node('b').rounded]).toEqual([false, true]);
    expect(skipped).toEqual(['The shape “bolt” is drawn as a rectangle.']);
  });

  test('link styles', async () => {
    const { saying, arrows } = await imported(
      'graph TD\na ---|open| b\na -.->|dots| b\na ==>|thick| b\na <-->|both| b\na --x|cross| b\na ~~~ b\nlinkStyle 0 stroke:red',
    );
    expect(saying('open')).toMatchObject({ endHead: 'none', stroke: '#ff0000', fill: null });
    expect(saying('dots')).toMatchObject({ dash: 'dashed', endHead: 'arrow' });
    expect(saying('thick').strokeWidth).toBe(3);
    expect(saying('both')).toMatchObject({ startHead: 'arrow', endHead: 'arrow' });
    expect(saying('cross').endHead).toBe('cross');
    expect(arrows.filter(({ stroke }) => !stroke)).toHaveLength(1);
  });

  test('a style wins over a class, and a class over the default', async () => {
    const { node } = await imported(
      'graph TD\na\nb:::hot\nc:::hot\nsubgraph s\nd\nend\nclassDef default fill:#eee\nclassDef hot fill:#f96,color:white,stroke:#333;\nstyle c fill:teal\nstyle s fill:#ffd',
    );
    expect([...'abcs'].map((key) => node(key).fill)).toEqual(['#eeeeee', '#ff9966', '#008080', '#ffffdd']);
    expect(node('b')).toMatchObject({ ink: '#ffffff', stroke: '#333333' });
  });

  test('subgraphs nest as frames, and an edge can end on one', async () => {
    const { node, arrows } = await imported(
      'graph TD\nsubgraph outer\nsubgraph inner[Inner]\na\nend\nend\nb --> inner',
    );
    expect([node('a').frame, node('inner').frame]).toEqual([node('inner').id, node('outer').id]);
    expect(contains(node('outer').geometry, node('a').geometry)).toBe(true);
    expect(arrows[0].to.id).toBe(node('inner').id);
  });

  test.each([
    ['one<br>two<br/>three<BR />four\\nfive', 'one\ntwo\nthree\nfour\nfive'],
    ["<b>Bold</b> and <span class='x'>plain</span>", 'Bold and plain'],
    ['#quot;a#quot; &amp; #9829; &#65;&#x42; &rarr; #nothing;', '"a" & ♥ AB → #nothing;'],
    ['&lt;br&gt; &amp;lt;', '<br> &lt;'],
    ['List<String>, Map<A, B>, a < b', 'List<String>, Map<A, B>, a < b'],
    ['`**Bold** _slant_ snake_case_name`', 'Bold slant snake_case_name'],
    ['fa:fa-car Car', 'Car'],
    ["<SPAN style='color:red'>Loud</SPAN><br clear=all><FONT color=red>too", 'Loud\ntoo'],
    ['Intro<h3>Head</h3><ul> <li>one</li> <li>two</ul>after<br><br>gap', 'Intro\nHead\none\ntwo\nafter\n\ngap'],
    ['<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>', 'a b\nc'],
    ['Vec<U>, Promise<Table>', 'Vec<U>, Promise<Table>'],
    ['`~~old~~ new`', 'old new'],
    ['2 * 3 * 4 __init__', '2 * 3 * 4 __init__'],
  ])('the label %s', async (label, text) => {
    const { node, arrows } = await imported(`graph TD\na["${label}"] -->|"${label}"| b`);
    expect([node('a').text, arrows[0].text]).toEqual([text, text]);
  });

  test('only web addresses become links', async () => {
    const { node, skipped } = await imported(
      'graph TD\na\nb\nclick a "https://example.com/x"\nclick b "javascript:void(0)"',
    );
    expect([node('a').link, node('b').link]).toEqual(['https://example.com/x', null]);
    expect(skipped).toEqual([expect.stringContaining('link')]);
  });
});

test.each([
  ['graph TD\na\nclick a call go("x")', 'calls a function'],
  ['graph TD\na\nclick a go\nclick a "https://a.test"', 'calls a function'],
  ['classDiagram\nclass A\nclick A call go()', 'calls a function'],
  ['stateDiagram-v2\n[*] --> A\nclick A "https://a.test" "Hint"', 'tooltip'],
  ['graph TD\na -->|fa:fa-lock TLS| b\n%% fa:fa-car', 'icon or image was left out: a label holds only text.'],
  ['graph TD\nsubgraph s["<img src=\'a.png\'> Logo"]\na\nend', 'icon or image'],
  ['graph TD\na["<a href=\'https://a.test\'>Docs</a>"]', 'link inside a label'],
  ['sequenceDiagram\nparticipant Q@{ "type": "queue" }\nA->>Q: put', '“queue”'],
])('%j reports what it leaves out', async (text, loss) => {
  expect((await imported(text)).skipped).toEqual([expect.stringContaining(loss)]);
});

describe('the other types', () => {
  test.each(['sequenceDiagram\nA->>B: ', 'stateDiagram-v2\nA --> B : ', 'classDiagram\nA --> B : '])(
    'an entity does not end the statement %j',
    async (start) => {
      const { arrows, nodes } = await imported(`${start}a &lt; b &amp; c&#33; d`);
      expect([arrows.map(({ text }) => text), nodes.length]).toEqual([['a < b & c! d'], 2]);
    },
  );

  test('generics nest', async () => {
    const { node } = await imported('classDiagram\nclass A {\n~Map~String,List~int~~ byName\n}');
    expect(node('A').text).toBe('A\n\n~Map<String,List<int>> byName');
  });

  test('state', async () => {
    const { saying, arrows, nodes } = await imported(SAMPLES.state);
    expect(saying('Reading').frame).toBe(saying('Busy').id);
    expect(saying('job')).toMatchObject({ from: { id: saying('Idle').id }, to: { id: saying('Busy').id } });
    expect(saying('waits').kind).toBe('sticky');
    expect(nodes.filter(({ kind, text }) => kind === 'ellipse' && !text)).toHaveLength(3);
    expect(arrows).toHaveLength(5);
  });

  test('class', async () => {
    const { node, saying, arrows } = await imported(SAMPLES.class);
    expect(node('Shape').text).toBe('Shape<T>\n«interface»\n\n+List<int> sides\n\n+area() : float {abstract}');
    expect(saying('holds\n1 to *')).toMatchObject({ from: { id: node('Canvas').id }, startHead: 'diamond' });
    expect(arrows.find(({ to, dash }) => to.id === node('Square').id && dash === 'dashed').startHead).toBe(
      'hollow-triangle',
    );
  });

  test('entity relationships have each cardinality at its own end', async () => {
    const { node, saying } = await imported(SAMPLES.er);
    expect(node('ORDER').text).toBe('ORDER\n\nid: int (PK) – serial');
    expect(saying('places')).toMatchObject({
      from: { id: node('CUSTOMER').id },
      startHead: 'bar',
      endHead: 'zero-or-many',
    });
    expect(saying('uses')).toMatchObject({ startHead: 'one-or-many', endHead: 'zero-or-one', dash: 'dashed' });
  });

  test('a mind map spreads to both sides of its root', async () => {
    const { saying, nodes, arrows } = await imported(SAMPLES.mindmap);
    const x = (text) => saying(text).geometry.x;
    expect(['Train', 'Book', 'Trip', 'Pack', 'Tent'].toSorted((a, b) => x(a) - x(b)).join()).toBe(
      'Train,Book,Trip,Pack,Tent',
    );
    expect(arrows).toHaveLength(5);
    expect(overlapping(nodes)).toEqual([]);
  });

  test('messages are level, in order, and attached to the lanes of their participants', async () => {
    const { saying, arrows, draft } = await imported(SAMPLES.sequence);
    expect(arrows.map(({ text }) => text)).toEqual(['1. ask', '2. look up', '3. answer']);
    const [ask, lookUp, answer] = arrows.map((arrow) => draft.outlineOf(arrow));
    expect(ask[0][1]).toBeCloseTo(ask.at(-1)[1], 1);
    expect(ask[0][1]).toBeLessThan(lookUp[0][1]);
    expect(lookUp.at(-1)[1]).toBeLessThan(answer[0][1]);
    expect(draft.element(arrows[2].to.id).groups).toEqual(saying('User').groups);
    expect(arrows[2].dash).toBe('dashed');
    expect(saying('slow').frame).toBe(saying('alt [known]').id);
    expect(contains(saying('alt [known]').geometry, saying('else [new]').geometry)).toBe(true);
  });

  test('a created participant starts at its message', async () => {
    const { saying, draft } = await imported(
      'sequenceDiagram\nA->>B: one\ncreate participant C\nA->>C: make\ndestroy C\nC-xA: bye',
    );
    expect(saying('make').to.id).toBe(saying('C').id);
    expect(saying('C').geometry.y).toBeGreaterThan(draft.outlineOf(saying('one'))[0][1]);
  });
});

describe.each(Object.entries(SAMPLES))('%s', (_type, sample) => {
  test('gives the same however it was saved', async () => {
    const clean = (await imported(sample)).structure();
    for (const text of [
      `\uFEFF${sample.replaceAll('\n', '\r\n')}\r\n`,
      `\n\n%% a comment\n%%{init: {"theme": "dark"}}%%\n${sample.replaceAll('\n', '\n\n')}`,
      sample.replaceAll('\n', ' \t\n').replaceAll('  ', '\u00a0 '),
      `\n---\nconfig:\n  theme: dark\n---\n${sample}`,
      `---\ntags: [a]\n---\nHere it is:\n\n\`\`\`js\nlet a\n\`\`\`\n\`\`\`mermaid\n${sample}\n\`\`\`\nAnything else?`,
      `mermaid\nCopy\nEdit\n${sample}`,
      `\`\`\`mermaid\n${sample.trimEnd()}\`\`\`\nAnything else?`,
      `1. Step\n   ~~~\n${sample.replace(/^/gm, '   ')}\n   ~~~`,
    ]) {
      expect(looksLikeMermaid(text), text).toBe(true);
      expect((await imported(text)).structure(), text).toEqual(clean);
    }
  });

  test('lands clear of what is there, under its title', async () => {
    const { draft, elements } = await imported(sample);
    const { ids, title } = drawMermaid(draft, `---\ntitle: Second\n---\n${sample}`);
    const area = (each) => union(each.map((element) => draft.boxOf(element)));
    expect(title).toBe('Second');
    expect(ids).toHaveLength(elements.length + 1);
    expect(intersects(area(elements), area(draft.elementsOf(ids)))).toBe(false);
  });

  test('when damaged, is either refused or drawn soundly', async () => {
    const damage = fc.tuple(
      fc.nat(sample.length),
      fc.nat(12),
      fc.constantFrom('', '\n', '"', ']', '{', 'end', ':', '#', 'A', '\0'),
    );
    const check = async (cuts) => {
      const text = cuts.reduce((rest, [at, length, put]) => rest.slice(0, at) + put + rest.slice(at + length), sample);
      const draft = await blankDraft();
      try {
        drawMermaid(draft, text);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        expect(draft.count('element')).toBe(0);
      }
      for (const element of draft.elements()) recordSchemaFor(element).parse(element);
    };
    await fc.assert(fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), check), {
      seed: 6,
      numRuns: 150,
    });
  });
});

describe('refusals', () => {
  test.each([
    ['graph TD\na --> b\nb --> c[oops (x)]', 3],
    ['Intro\r\n\r\n```mermaid\r\n---\r\ntitle: T\r\n---\r\ngraph TD\r\n%% note\r\na -> b\r\n```', 9],
    ['graph TD\nsubgraph s\na --> b', 3],
    ['graph TD\na --> b[cut sho', 2],
    ['graph TD\na --> b\nlinkStyle 4 stroke:red\nb --> c', 3],
    ['mindmap\n  one\n    leaf\n  two\n    leaf', 4],
    ['sequenceDiagram\nloop daily\nA->>B: hi\ndeactivate B\nA->>B: hi\nend', 4],
    ['flowchart LR\n', 1],
    ['\nDear team,\nhello', 2],
  ])('%j names line %i', async (text, line) => {
    expect(await refusalOf(text)).toMatchObject({
      reason: 'BAD_INPUT',
      line,
      message: expect.stringContaining(`line ${line}`),
    });
  });

  test.each([
    ['Hi\n```mermaid\ngraph TD\nsubgraph s\na\nEnd\nb --> c\n```', 'starts on line 4 has no “end”'],
    ['sequenceDiagram\nloop x\nalt y\nA->>B: hi\nend', 'starts on line 2 has no “end”'],
    ['graph TD\nsubgraph Front (React)\na\nend', 'needs double quotes'],
    ['graph TD %% top\na --> b', 'comment needs a line of its own'],
  ])('%j says how to mend it', async (text, hint) => {
    expect((await refusalOf(text)).message).toContain(hint);
  });

  test.each(['pie', 'gantt', 'gitGraph', 'C4Context', 'xychart-beta', 'zenuml'])(
    '%s is refused by name',
    async (type) => {
      expect((await refusalOf(`\`\`\`mermaid\n${type}\n  title x\n\`\`\``)).message).toContain(`“${type}”`);
    },
  );

  const many = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
  test.each([
    ['length', `graph TD\n${' '.repeat(LIMITS.mermaidLength)}`, LIMITS.mermaidLength],
    ['nodes', `graph TD\n${many(1001, (i) => `n${i}`)}`, LIMITS.diagramNodes],
    ['edges', `graph TD\n${many(5001, () => 'a --> b')}`, LIMITS.diagramEdges],
    ['messages', `sequenceDiagram\n${many(5001, () => 'a->>b: x')}`, LIMITS.diagramEdges],
    ['label', `graph TD\na[${'x'.repeat(20_001)}]`, LIMITS.textLength],
    ['subgraphs', `graph TD\n${many(40, (i) => `subgraph s${i}`)}\na\n${many(40, () => 'end')}`, LIMITS.nesting],
    ['loops', `sequenceDiagram\n${many(40, () => 'loop x')}\na->>b: x\n${many(40, () => 'end')}`, LIMITS.nesting],
    ['topics', `mindmap\n${many(40, (i) => `${' '.repeat(i)}t`)}`, LIMITS.nesting],
  ])('too much: %s', async (_what, text, limit) => {
    expect(await refusalOf(text)).toMatchObject({
      reason: 'TOO_LARGE',
      message: expect.stringContaining(String(limit)),
    });
  });

  test('among several diagrams, a faulty one is reported and the rest are drawn', async () => {
    const { nodes, skipped } = await imported('```mermaid\npie\n"a": 1\n```\n```mermaid\ngraph TD\na --> b');
    expect(nodes).toHaveLength(2);
    expect(skipped).toEqual([expect.stringMatching(/line 2 .*“pie”/), expect.stringContaining('never closes')]);
  });

  test.each(['graph theory is fun\nreally', 'pie recipes\n1. flour', 'mindmap', '```js\ngraph(1)\n```', ''])(
    '%j is not taken for Mermaid',
    (text) => {
      expect(looksLikeMermaid(text)).toBe(false);
    },
  );
});
