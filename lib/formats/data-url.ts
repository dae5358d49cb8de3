/** The bytes of a base64 data URL. Throws if it is not one. */
export function blobOf(dataUrl: string): Blob {
  const [opening, type] = /^data:([\w.+/-]*)[^,]{0,200};base64,/.exec(dataUrl) ?? [];
  if (!opening) throw new Error('It is not a base64 data URL.');
  const binary = atob(dataUrl.slice(opening.length));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes], { type });
}
