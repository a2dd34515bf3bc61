import type { Shelf, Upload, Uploaded } from "../../../generated/api";
import { call } from "../../api";
import { base64, tooLarge } from "../files";

export async function upload(
  kind: "edition" | "cards",
  file: File,
  into: Omit<Upload, "name" | "data">,
  shelf: Shelf | undefined,
  key: string,
): Promise<Uploaded> {
  const refusal = tooLarge(file, shelf?.megabytes[kind]);
  if (refusal) {
    return { game: into.game, text: "", notes: [], problems: [], said: [refusal], survey: null };
  }
  const body: Upload = { ...into, name: file.name, data: await base64(file) };
  return call<Uploaded>(`editions/upload/${kind}`, { key, body });
}
