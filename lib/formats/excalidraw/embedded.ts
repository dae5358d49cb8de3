/** A scene inside a PNG or an SVG, in the form that Excalidraw reads and writes. */
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { Refused } from '../../board/refusal';
import { LIMITS } from '../../limits';
import { checkSize, cutShort, damaged } from '../faults';
import { isObject, parseJson } from '../json';
import { SCENE_TYPE } from '../sniff';

const latin1Text = (bytes: Uint8Array): string => strFromU8(bytes, true);
const latin1Bytes = (text: string): Uint8Array => strToU8(text, true);
const utf8Text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

const SIGNATURE_LENGTH = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const TEXT_CHUNK_START = `tEXt${SCENE_TYPE}\0`;
/** Small, because one step can inflate a thousandfold before its size is checked. */
const INFLATE_STEP = 16_384;

/** The scene's JSON, or null if the picture carries none. */
export function sceneInPng(png: Uint8Array): unknown {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE_LENGTH; at + CHUNK_FRAME <= png.length; at += CHUNK_FRAME + view.getUint32(at)) {
    const [start, end] = [at + 4, at + 8 + view.getUint32(at)];
    const opening = latin1Text(png.subarray(start, start + TEXT_CHUNK_START.length));
    if (opening.startsWith('IEND')) return null;
    if (opening === TEXT_CHUNK_START && end <= png.length) {
      return unwrap(latin1Text(png.subarray(start + TEXT_CHUNK_START.length, end)));
    }
  }
  throw cutShort('PNG');
}

export function sceneInSvg(svg: string): unknown {
  if (!svg.includes(`<!-- payload-type:${SCENE_TYPE}`)) return null;
  const [START, END] = ['<!-- payload-start -->', '<!-- payload-end -->'];
  const [start, end] = [svg.indexOf(START), svg.indexOf(END)];
  if (start < 0 || end < start) throw cutShort('SVG');
  const payload = orDamaged(() => atob(svg.slice(start + START.length, end)));
  // The first version held UTF-8, and later ones hold one byte in each character.
  return unwrap(/<!-- payload-version:[2-9]/.test(svg) ? payload : utf8Text(latin1Bytes(payload)));
}

function orDamaged<Value>(decode: () => Value): Value {
  try {
    return decode();
  } catch (error) {
    throw error instanceof Refused ? error : damaged('The drawing inside the picture is damaged.');
  }
}

function unwrap(payload: string): unknown {
  const wrapper = parseJson(payload);
  if (!isObject(wrapper) || typeof wrapper.encoded !== 'string') return wrapper;
  const bytes = latin1Bytes(wrapper.encoded);
  return parseJson(wrapper.compressed ? orDamaged(() => inflate(bytes)) : utf8Text(bytes));
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  const stream = new Unzlib((piece, last) => {
    text += decoder.decode(piece, { stream: !last });
    checkSize('drawing inside the picture', text.length, LIMITS.fileBytes);
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  }
  return text;
}

function wrap(scene: string): string {
  const encoded = latin1Text(zlibSync(strToU8(scene)));
  return JSON.stringify({ version: '1', encoding: 'bstring', compressed: true, encoded });
}

function checksumOf(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}

/** The scene goes in a text chunk just before the closing one. */
export function embedInPng(png: Blob, scene: string): Blob {
  const body = latin1Bytes(TEXT_CHUNK_START + wrap(scene));
  const chunk = new Uint8Array(body.length + 8);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, body.length - 4);
  chunk.set(body, 4);
  view.setInt32(body.length + 4, checksumOf(body));
  return new Blob([png.slice(0, -CHUNK_FRAME), chunk, png.slice(-CHUNK_FRAME)], { type: png.type });
}

export function embedInSvg(svg: string, scene: string): string {
  const marks = `<!-- payload-type:${SCENE_TYPE} --><!-- payload-version:2 -->`;
  const metadata = `<metadata>${marks}<!-- payload-start -->${btoa(wrap(scene))}<!-- payload-end --></metadata>`;
  return svg.replace(/<svg\b[^>]*>/, (opening) => opening + metadata);
}
