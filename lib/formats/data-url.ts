/** The bytes of a data URL. Throws if it is not one. */
export function blobOf(dataUrl: string): Blob {
  const [opening, type] = /^data:([\w.+/-]*)[^,]{0,200},/.exec(dataUrl) ?? [];
  if (!opening) throw new Error('It holds an address in place of its picture.');
  const data = dataUrl.slice(opening.length);
  // An SVG is often written as text, with or without escapes.
  if (!opening.endsWith(';base64,'))
    return new Blob([data.replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent)], { type });
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes], { type });
}
