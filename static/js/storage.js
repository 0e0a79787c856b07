// What this browser keeps for its player. Tabs share it. docs/player/offline.md lists the keys.
import { cookie } from "./http.js";

/** Stands in for what the browser would not store, until the page closes. @type {Map<string, string>} */
const unstored = new Map();
/** The keys under which releases 1.0 and 1.1 kept a game's waiting moves in one list. */
export const OLD_LISTS = { table: "outbox", offTable: "puzzle" };
const WAITING = ["move", ...Object.values(OLD_LISTS)];
const OURS = [...WAITING, "game", "clock", "asked", "stray", "spare", "settings"];

/** False once something could not be stored, because storage is blocked or full. */
export const isDurable = () => unstored.size === 0;

/**
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function read(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** @param {string} key */
export function remove(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {}
}

/** @param {string} prefix */
export function keys(prefix) {
  const all = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) all.add(key);
  } catch {}
  return [...all].filter((key) => key.startsWith(prefix));
}

/** @param {string[]} kinds Such as "move". The games that have a key of one of those kinds. */
export const gamesWith = (...kinds) => [
  ...new Set(kinds.flatMap((kind) => keys(`${kind}:`)).map((key) => key.split(":")[1])),
];

/** The games with moves that the server has yet to answer. */
export const gamesWaiting = () => gamesWith(...WAITING);

/**
 * Follows a login or a logout, and returns the account: "" for a guest.
 *
 * A guest's things pass to the account that they log in to. An account's are deleted when it
 * leaves, but for moves that never reached the server. Those are set aside until it is back.
 * @returns {string}
 */
function followAccount() {
  const [before, now] = [read("account") ?? "", cookie("account")];
  if (before === now) return now;
  if (before) {
    const waiting = gamesWith(...WAITING, "stray");
    const all = keys("").filter((key) => OURS.includes(key.split(":")[0]));
    const kept = all.filter((key) => waiting.includes(key.split(":")[1]));
    const entries = kept.map((key) => [key, read(key)]);
    if (kept.length) write(`aside:${before}`, { at: Date.now(), entries });
    all.forEach(remove);
  }
  for (const [key, value] of read(`aside:${now}`)?.entries ?? []) write(key, value);
  remove(`aside:${now}`);
  if (now) write("account", now);
  else remove("account");
  return now;
}

/** Returns a check of whether this player has logged out. A guest is followed into an account. */
export function watchLogout() {
  let account = followAccount();
  return () => {
    const now = followAccount();
    account ||= now;
    return now !== account;
  };
}

followAccount();
