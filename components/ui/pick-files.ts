/** Opens the system's file picker. Gives no files if the person backs out. */
export function pickFiles(accept = '', multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.onchange = (): void => resolve([...input.files!]);
    input.oncancel = (): void => resolve([]);
    input.click();
  });
}
