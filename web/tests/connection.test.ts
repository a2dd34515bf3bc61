/** The connection and both transports, against a clock, sockets and polls that the test drives. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Problem } from "../src/generated/api";
import { Connection, type Draft } from "../src/shell/connection";
import { fromJson } from "../src/shell/json";
import { present } from "../src/shell/present";
import { tab } from "../src/shell/storage";
import type { Command, UpdateOf } from "../src/shell/transports";

const MOVE: Draft = { type: "play", table: 0, seat: 0, decision: "d", move: { kind: "wait" } };
const NEXT: Draft = { type: "next", table: 0, stage: 1 };
/** The longest that a connection waits before it tries again. */
const RETRY_MS = 2000;

let sockets: Socket[];
let polls: { commands: Command[]; seen: string | null; answer: (body: unknown) => void }[];
let connection: Connection<string>;

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent: { commands?: Command[] }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor(readonly address: string) {
    sockets.push(this);
  }
  send = (text: string) => this.sent.push(fromJson(text));
  close = () => (this.readyState = 3);
  say = (message: unknown) => this.onmessage?.({ data: JSON.stringify(message) });
  commands = () => this.sent.flatMap(({ commands }) => commands ?? []);
}

const socket = () => present(sockets[sockets.length - 1]);
const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
const problem = (reason: Problem["reason"]) => ({ reason, values: {} });
const connect = () => new Connection<string>("ROOM", { screen: "player", key: "k" }, () => {});

function update(fields: Partial<UpdateOf<string>> | { acks: unknown[] } = {}) {
  return { number: 0, now: 0, acks: [], tag: "", view: null, stale: false, ...fields };
}

async function accept(first = update({ number: 1, view: "first" })) {
  await pass();
  socket().readyState = Socket.OPEN;
  socket().onopen?.();
  socket().say(first);
}

async function drop() {
  socket().onclose?.();
  await pass(RETRY_MS);
}

beforeEach(() => {
  [sockets, polls] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", { href: "https://venue.test/games/?room=ROOM" });
  vi.stubGlobal(
    "fetch",
    (_: string, { body }: { body: string }) =>
      new Promise((resolve) => {
        const answer = (reply: unknown) => resolve({ ok: true, text: () => JSON.stringify(reply) });
        polls.push({ ...fromJson<(typeof polls)[number]>(body), answer });
      }),
  );
  tab.set("outbox.player.ROOM", null);
  connection = connect();
});

afterEach(() => connection.close());

test("the socket keeps the page's prefix, and the key travels in its first message", async () => {
  await accept();
  expect(socket().address).toBe("wss://venue.test/games/api/rooms/ROOM/socket");
  expect(socket().sent[0]).toEqual({ screen: "player", key: "k", changes: true });
  expect(connection).toMatchObject({ online: true, view: "first" });
});

test("a command is sent again, under the same id, until it is acknowledged", async () => {
  await accept();
  connection.send(MOVE);
  await pass();
  const sent = present(socket().commands()[0]);
  await drop();
  await accept(update({ acks: [{ id: sent.id, problem: null }] }));
  await drop();
  await accept();
  expect(sockets.map((each) => each.commands())).toEqual([[sent], [sent], []]);
});

test("a reload keeps moves, and forgets other commands", async () => {
  connection.send(MOVE);
  connection.send(NEXT);
  connection.close();
  connection = connect();
  await accept();
  expect(socket().commands()).toMatchObject([MOVE]);
});

test("a refusal goes to whoever asked, or else to the screen", async () => {
  await accept();
  const asked = connection.ask(NEXT);
  connection.send(MOVE);
  const [first, second] = connection.pending;
  socket().say(update({ acks: [{ id: first?.id, problem: problem("moved_on") }] }));
  expect([await asked, connection.notice]).toEqual([problem("moved_on"), null]);
  socket().say(update({ acks: [{ id: second?.id, problem: problem("not_saved") }] }));
  expect(connection.notice).toEqual(problem("not_saved"));
});

test("many commands travel in order, in batches that the server will take", async () => {
  await accept();
  for (let table = 0; table < 40; table++) connection.send({ type: "next", table, stage: 1 });
  await pass();
  expect(socket().sent.flatMap(({ commands }) => commands?.length ?? [])).toEqual([32, 8]);
  expect(socket().commands()).toEqual(connection.pending);
});

test("neither a late view nor a heartbeat replaces the view on show", async () => {
  await accept(update({ number: 5, view: "new" }));
  socket().say(update({ number: 4, view: "old" }));
  socket().say(update({ number: 6 }));
  expect(connection.view).toBe("new");
});

test("a restarted server is believed, though it numbers its views afresh", async () => {
  await accept(update({ number: 5, view: "before" }));
  await drop();
  await accept(update({ number: 1, view: "after" }));
  expect(connection.view).toBe("after");
});

test("where sockets never work, polls carry views and commands", async () => {
  connection.send(MOVE);
  await drop();
  expect(polls).toMatchObject([{ commands: [], seen: null }, { commands: [MOVE] }]);
  polls[0]?.answer(update({ number: 1, view: "polled", tag: "t1" }));
  await pass();
  expect(polls[2]?.seen).toBe("t1");
  expect(connection).toMatchObject({ online: true, view: "polled" });
  expect(sockets).toHaveLength(1);
});

test("a socket that has worked gets a second try, and a third after half a minute of polls", async () => {
  await accept();
  await drop();
  expect([sockets.length, polls.length]).toEqual([2, 0]);
  await drop();
  for (let seconds = 0; seconds < 30; seconds += 3) {
    expect(sockets).toHaveLength(2);
    polls[polls.length - 1]?.answer(update());
    await pass(3000);
  }
  expect(sockets).toHaveLength(3);
});

test("two missed heartbeats are borne, but by eight seconds of silence it reconnects", async () => {
  await accept();
  await pass(7000);
  socket().say(update());
  await pass(7000);
  expect(connection.online).toBe(true);
  await pass(1000);
  expect([connection.online, socket().readyState]).toEqual([false, 3]);
  await pass(RETRY_MS);
  expect(sockets).toHaveLength(2);
});

test("a phone that wakes does not wait for the silence to be noticed", async () => {
  await accept();
  vi.setSystemTime(Date.now() + 5000);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(connection.online).toBe(false);
});

test("heartbeats are answered a moment later, so that no proxy finds the socket idle", async () => {
  await accept();
  await pass(3000);
  socket().say(update());
  socket().say(update());
  expect(socket().sent.slice(1)).toEqual([]);
  await pass(1000);
  expect(socket().sent.slice(1)).toEqual([{}]);
});

test("a room that will not have this screen is not asked again", async () => {
  socket().say({ problem: problem("no_such_room") });
  await pass(60_000);
  expect(connection.refusal).toEqual(problem("no_such_room"));
  expect([sockets.length, polls.length]).toEqual([1, 0]);
});

test("commands that the server cannot read are given up", async () => {
  await accept();
  const asked = connection.ask(MOVE);
  socket().say({ problem: problem("bad_message") });
  expect([await asked, connection.pending]).toEqual([problem("bad_message"), []]);
});

test("time is the server's, whatever the device's clock says", async () => {
  await accept(update({ now: 1000 }));
  await pass(2000);
  vi.setSystemTime(0);
  expect(connection.now()).toBeCloseTo(1002);
});
