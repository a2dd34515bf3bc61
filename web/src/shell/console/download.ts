import { request } from "../api";

/** Save a file from the API. A plain link would have to carry the key in its address. */
export async function download(path: string, name: string, key: string): Promise<void> {
  const response = await request(path, { key });
  saveAs(await response.blob(), name);
}

export function saveAs(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRoom(code: string, key: string): Promise<void> {
  return download(`rooms/${code}/file`, `riskroom-${code}.json`, key);
}
