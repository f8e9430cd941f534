// The store's entries in IndexedDB, which `docs/storage.md` describes. Other tabs are told of each change.

/** @typedef {{key: string, rows: string, can_wait: boolean}} Entry */
/** @typedef {{key: string, rows: string, waits: number}} Kept An index cannot be on a boolean. */

const VERSION = 1;
const BATCH = 500;
/** Someone who has made this many changes cares for them, and may be asked whether to keep them for good. */
const WRITES_BEFORE_ASKING = 60;

/** @type {IDBDatabase | undefined} */
let database;
/** @type {[id: string, cause: string] | undefined} */
let firstTrouble;
/** @type {(id: string, cause: string) => void} */
let tell;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Map<string, Entry>} */
const failed = new Map();
/** @type {Map<string, Entry>} The latest for each key that is being written. */
const inFlight = new Map();
let [loading, failing, writes] = [false, false, 0];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Kept[]} kept
 * @returns {string}
 */
function asJson(kept) {
  return JSON.stringify(kept.map(({ key, rows }) => ({ key: String(key), rows: String(rows), can_wait: false })));
}

/** @returns {Promise<string>} The entries that the app starts with. If there is no storage, none. */
export async function open() {
  try {
    const request = indexedDB.open("itsutsu", VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("entries", { keyPath: "key" }).createIndex("waits", "waits");
    const opened = await result(request);
    const entries = await result(opened.transaction("entries").objectStore("entries").index("waits").getAll(0));
    // A newer release, in another tab, must not have to wait for this one.
    opened.onversionchange = () => opened.close();
    database = opened;
    return asJson(entries);
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    firstTrouble = [isNewer ? "browser-newer" : "browser-cannot-open", String(error)];
    return "[]";
  }
}

/**
 * @param {(entries: string) => void} absorb
 * @param {typeof tell} onTrouble Given a message's ID.
 */
export function listen(absorb, onTrouble) {
  tell = onTrouble;
  if (firstTrouble) tell(...firstTrouble);
  if (!database) return;
  otherTabs = new BroadcastChannel(`itsutsu-${VERSION}`);
  otherTabs.onmessage = ({ data }) => absorb(data);
  loading = true;
  loadTheRest(database, absorb)
    .catch((error) => tell("browser-cannot-read", String(error)))
    .finally(() => (loading = false));
}

/**
 * @param {IDBDatabase} from
 * @param {(entries: string) => void} absorb
 */
async function loadTheRest(from, absorb) {
  const entries = () => from.transaction("entries").objectStore("entries");
  const keys = await result(entries().index("waits").getAllKeys(1));
  for (let first = 0; first < keys.length; first += BATCH) {
    const range = IDBKeyRange.bound(keys[first], keys[Math.min(first + BATCH, keys.length) - 1]);
    /** @type {Kept[]} */
    const kept = await result(entries().getAll(range));
    absorb(asJson(kept.filter(({ waits }) => waits)));
  }
}

/** @returns {boolean} */
export function isLoading() {
  return loading;
}

/** @param {string} json Entries to write, all or none, along with any that failed before. */
export function keep(json) {
  if (!database) return;
  otherTabs?.postMessage(json);
  /** @type {Entry[]} */
  const entries = [...failed.values(), ...JSON.parse(json)];
  failed.clear();
  entries.forEach((entry) => inFlight.set(entry.key, entry));
  const stillLatest = () => entries.filter((entry) => inFlight.get(entry.key) === entry && inFlight.delete(entry.key));
  write(database, entries).then(
    () => {
      stillLatest();
      failing = false;
    },
    (error) => {
      stillLatest().forEach((entry) => failed.set(entry.key, entry));
      if (!failing) tell("browser-cannot-write", String(error));
      failing = true;
    },
  );
  if (++writes === WRITES_BEFORE_ASKING) navigator.storage?.persist();
}

/**
 * @param {IDBDatabase} into
 * @param {Entry[]} entries
 * @returns {Promise<unknown>}
 */
function write(into, entries) {
  return new Promise((resolve, reject) => {
    const transaction = into.transaction("entries", "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    for (const { key, rows, can_wait } of entries) {
      if (rows) transaction.objectStore("entries").put({ key, rows, waits: Number(can_wait) });
      else transaction.objectStore("entries").delete(key);
    }
    // Left to itself, it would wait for this page, which may be about to close.
    transaction.commit();
  });
}
