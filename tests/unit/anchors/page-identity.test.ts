import { describe, expect, it } from 'vitest';
import { asSection, isSamePage, siteOf, withoutCredentials } from '@/lib/anchors/page-identity';
import { showsOn } from '@/lib/notes/note';

describe('page identity', () => {
  it.each([
    ['/guide', '/guide#install'],
    ['/guide#a', '/guide#b'],
    ['/guide', '/guide#:~:text=a%20word'],
    ['/guide', '/guide?utm_source=mail&UTM_MEDIUM=x&fbclid=1&gclid=2'],
    ['/watch?v=1', '/watch?mc_cid=9&v=1#comments'],
    ['/list?a=1&b=2', '/list?b=2&a=1'],
    ['/Rye_(grain)', '/Rye_%28grain%29'],
    ['/café', '/caf%c3%a9'],
    ['/app', '/app#/'],
    ['/app#/guide', '/app#/guide#install'],
    ['/app#/guide?page=2', '/app#/guide?utm_source=mail&page=2'],
    ['/app', '/app#utm_source=feed'],
    ['/paper.pdf', '/paper.pdf#page=3'],
  ])('takes %s and %s for one page', (a, b) => {
    expect(isSamePage(`https://a.test${a}`, `https://a.test${b}`)).toBe(true);
  });

  it.each([
    ['/watch?v=1', '/watch?v=2'],
    ['/tree?ref=main', '/tree?ref=next'],
    ['/search', '/search?q='],
    ['/app#/inbox', '/app#/sent'],
    ['/app#!one', '/app#!two'],
    ['/mail#inbox/41', '/mail#inbox/42'],
    ['/mail#inbox', '/mail#inbox/42'],
    ['/sheet#gid=0', '/sheet#gid=7'],
    ['/app#/item?id=1', '/app#/item?id=2'],
    ['/Guide', '/guide'],
    ['/a/b', '/a%2Fb'],
  ])('keeps %s and %s apart', (a, b) => {
    expect(isSamePage(`https://a.test${a}`, `https://a.test${b}`)).toBe(false);
  });

  it('files a web page under its origin, and any other page under its scheme and host', () => {
    const addresses = ['https://a.test:8443/x', 'http://a.test:80/', 'chrome://version/', 'file:///paper.pdf'];
    expect(addresses.map(siteOf)).toEqual(['https://a.test:8443', 'http://a.test', 'chrome://version', 'file://']);
  });

  it('spells a section so that it is the page’s own, and leaves what is surely a route', () => {
    const section = asSection('https://a.test/net?a=b#TCP/IP');
    expect(section).toBe('https://a.test/net?a=b#TCP%2FIP');
    expect(['', '#TCP/IP'].map((hash) => isSamePage(section, `https://a.test/net?a=b${hash}`))).toEqual([true, true]);
    const routes = ['https://a.test/#/inbox/41', 'https://a.test/#!item=2'];
    expect(routes.map(asSection)).toEqual(routes);
  });

  it('stores no password', () => {
    expect(withoutCredentials('https://me:secret@a.test/x?y#z')).toBe('https://a.test/x?y#z');
  });
});

it('forgives a final slash only in the address of a page that the agent never saw', () => {
  const shows = (seen, from, to) =>
    showsOn({ url: `https://a.example${from}`, anchor: { seen, element: null } }, `https://a.example${to}`);
  expect([shows(null, '/docs', '/docs/'), shows(null, '/docs/?v=2', '/docs?v=2')]).toEqual([true, true]);
  expect([shows({}, '/docs', '/docs/'), shows(null, '/docs', '/docs/a'), shows(null, '/?a=b/', '/?a=b')]).toEqual([
    false,
    false,
    false,
  ]);
});
