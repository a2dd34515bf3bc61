/** Two ways to carry the same messages. Each lasts until its first failure. */

import { decompressBlock } from "lz4js";
import type { Failure, Hello, Poll, Problem, Update } from "../generated/api";
import { Refused, call } from "./api";
import { fromJson } from "./json";

export type Command = NonNullable<Poll["commands"]>[number];
/** An update for one kind of screen. */
export type UpdateOf<View> = Omit<Update, "view"> & { view: View | null };

const ANSWER_MS = 2000;
/** An answer sent at once would get in the way of the results going out to the rest of a hall. */
const ANSWER_LATER_MS = 1000;
const LENGTH_BYTES = 4;
const MAX_COMMANDS = 32;
/** A character takes at most three bytes, and a message 64 kB. */
const MAX_CHARACTERS = 20_000;

interface Listener<View> {
  update(update: UpdateOf<View>): void;
  ended(problem?: Problem): void;
  /** The tag of the view on show. */
  seen(): string;
}

export interface Transport {
  send(command: Command): void;
  close(): void;
}

/** Commands given together, such as one for each table, travel and are answered together. */
function inBatches(send: (commands: Command[]) => void): Transport["send"] {
  const waiting: Command[] = [];
  const flush = () => {
    while (waiting.length) {
      let count = Math.min(MAX_COMMANDS, waiting.length);
      while (count > 1 && JSON.stringify(waiting.slice(0, count)).length > MAX_CHARACTERS) count--;
      send(waiting.splice(0, count));
    }
  };
  return (command) => {
    if (waiting.push(command) === 1) void Promise.resolve().then(flush);
  };
}

/** A binary message is its length and an LZ4 block, with the one before it as its dictionary. */
function unpacker(): (packed: ArrayBuffer) => string {
  let last = new Uint8Array();
  return (packed) => {
    const block = new Uint8Array(packed, LENGTH_BYTES);
    const both = new Uint8Array(last.length + new DataView(packed).getUint32(0, true));
    both.set(last);
    decompressBlock(block, both, 0, block.length, last.length);
    last = both.subarray(last.length);
    return new TextDecoder().decode(last);
  };
}

export function socket<View>(code: string, hello: Hello, listener: Listener<View>): Transport {
  const address = new URL(`api/rooms/${code}/socket`, location.href).href;
  const channel = new WebSocket(address.replace(/^http/, "ws"));
  channel.binaryType = "arraybuffer";
  // The console and the projector are mostly on the server's own laptop.
  const queued: unknown[] = [{ ...hello, changes: hello.screen === "player" }];
  const unpack = unpacker();
  let spokeAt = performance.now();
  const say = (...messages: unknown[]) => {
    queued.push(...messages);
    if (channel.readyState !== WebSocket.OPEN) return;
    for (const message of queued.splice(0)) channel.send(JSON.stringify(message));
  };
  channel.onopen = () => say();
  channel.onclose = () => listener.ended();
  channel.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    const text = typeof data === "string" ? data : unpack(data);
    const message = fromJson<UpdateOf<View> | Failure>(text);
    if ("problem" in message) listener.ended(message.problem);
    else listener.update(message);
    if (performance.now() - spokeAt > ANSWER_MS) {
      spokeAt = performance.now();
      setTimeout(() => say({}), ANSWER_LATER_MS); // Tells the server that we are still here.
    }
  };
  return {
    send: inBatches((commands) => {
      spokeAt = performance.now();
      say({ commands });
    }),
    close() {
      channel.onclose = channel.onmessage = null;
      channel.close();
    },
  };
}

export function polling<View>(code: string, hello: Hello, listener: Listener<View>): Transport {
  const control = new AbortController();
  const { signal } = control;
  const ask = async (commands: Command[], seen: string | null) => {
    const body: Poll = { screen: hello.screen, commands, seen };
    try {
      const update = await call<UpdateOf<View>>(`rooms/${code}/poll`, {
        key: hello.key,
        body,
        signal,
      });
      if (!signal.aborted) listener.update(update);
    } catch (error) {
      if (!signal.aborted) listener.ended(error instanceof Refused ? error.problem : undefined);
    }
  };
  const follow = async () => {
    await ask([], null);
    while (!signal.aborted) await ask([], listener.seen());
  };
  void follow();
  let inOrder = Promise.resolve();
  return {
    send: inBatches((commands) => {
      inOrder = inOrder.then(() => ask(commands, listener.seen()));
    }),
    close: () => control.abort(),
  };
}
