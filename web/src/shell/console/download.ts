import { request } from "../api";

/** Save a room's file. A plain link would have to carry the key in its address. */
export async function downloadRoom(code: string, key: string): Promise<void> {
  const response = await request(`rooms/${code}/file`, { key });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `riskroom-${code}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
