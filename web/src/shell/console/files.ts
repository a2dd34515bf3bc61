/** A chosen file, on its way to the server. */

import type { Message, SentFile } from "../../generated/api";
import { translate } from "../text";

const MAX_MEGABYTES = 10;

export function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(typeof reader.result === "string" ? (reader.result.split(",")[1] ?? "") : "");
    reader.onerror = () => reject(new Error(file.name));
    reader.readAsDataURL(file);
  });
}

export function tooLarge({ name, size }: File, megabytes = Infinity): Message | undefined {
  if (size <= megabytes * 2 ** 20) return undefined;
  return { key: "console.edition.too_large", values: { name, megabytes } };
}

/** The file as the server takes it, or why it would not. */
export async function asSentFile(file: File): Promise<SentFile | string> {
  const refusal = tooLarge(file, MAX_MEGABYTES);
  return refusal ? translate(refusal) : { name: file.name, data: await base64(file) };
}
