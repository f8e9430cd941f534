// The store's entries in IndexedDB, which `docs/storage.md` describes. Other tabs are told of each change.

/** @typedef {{key: string, rows: string, can_wait: boolean}} Entry */
/** @typedef {{key: string, rows: string, waits: number}} Kept An index cannot be on a boolean. */

const VERSION = 1;
const BATCH = 500;
/** Someone who has made this many changes cares for them, and may be asked whether to keep them for good. */
const WRITES_BEFORE_ASKING = 60;
/** A finished game has no next move to save it with, so what failed is tried again by itself. */
const RETRY_MILLIS = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** Nothing is written unless what was there has been read. */
let hasOpened = false;
/** @type {[id: string, cause: string] | undefined} */
let firstTrouble;
/** @type {(id: string, cause: string) => void} */
let tell;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Map<string, Entry>} What could not be written. */
const owed = new Map();
/** @type {Map<string, Entry>} The latest for each key that is being written. */
const inFlight = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
let isLoadingTheRest = false;
let isFailing = false;
let writes = 0;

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

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("itsutsu", VERSION);
  request.onupgradeneeded = () =>
    request.result.createObjectStore("entries", { keyPath: "key" }).createIndex("waits", "waits");
  const database = await result(request);
  // A newer release, in another tab, must not have to wait for this one.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * A browser may close the database at any time, as Safari does to a tab in the background, and need not say so.
 * Work that fails is therefore tried once more, on a new connection.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function withDatabase(work) {
  const tried = (connection ??= connect());
  try {
    return await work(await tried);
  } catch {
    if (connection === tried) {
      tried.then((database) => database.close(), console.warn);
      connection = connect();
    }
    return work(await connection);
  }
}

/**
 * @template T
 * @param {(entries: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function read(ask) {
  return withDatabase((database) => result(ask(database.transaction("entries").objectStore("entries"))));
}

/**
 * @param {Kept[]} kept
 * @returns {string}
 */
function asJson(kept) {
  return JSON.stringify(kept.map(({ key, rows }) => ({ key: String(key), rows: String(rows), can_wait: false })));
}

/**
 * @param {unknown} error
 * @param {string} usual A message's ID.
 * @returns {[id: string, cause: string]}
 */
function trouble(error, usual) {
  const isNewer = error instanceof DOMException && error.name === "VersionError";
  return [isNewer ? "browser-newer" : usual, String(error)];
}

/** @returns {Promise<string>} The entries that the app starts with. If there is no storage, none. */
export async function open() {
  try {
    const kept = await read((entries) => entries.index("waits").getAll(0));
    hasOpened = true;
    return asJson(kept);
  } catch (error) {
    firstTrouble = trouble(error, "browser-cannot-open");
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
  if (!hasOpened) return;
  otherTabs = new BroadcastChannel(`itsutsu-${VERSION}`);
  otherTabs.onmessage = ({ data }) => absorb(data);
  // Timers stop in the background, and a tab that goes there may never come back.
  document.addEventListener("visibilitychange", () => write([]));
  isLoadingTheRest = true;
  loadTheRest(absorb)
    .catch((error) => tell(...trouble(error, "browser-cannot-read")))
    .finally(() => (isLoadingTheRest = false));
}

/** @param {(entries: string) => void} absorb */
async function loadTheRest(absorb) {
  const keys = await read((entries) => entries.index("waits").getAllKeys(1));
  for (let first = 0; first < keys.length; first += BATCH) {
    const range = IDBKeyRange.bound(keys[first], keys[Math.min(first + BATCH, keys.length) - 1]);
    /** @type {Kept[]} */
    const kept = await read((entries) => entries.getAll(range));
    absorb(asJson(kept.filter(({ waits }) => waits)));
  }
}

/** @returns {boolean} */
export function isLoading() {
  return isLoadingTheRest;
}

/** @param {string} json Entries to write, all or none. */
export function keep(json) {
  if (!hasOpened) return;
  otherTabs?.postMessage(json);
  write(JSON.parse(json));
  if (++writes === WRITES_BEFORE_ASKING) navigator.storage?.persist();
}

/** @param {Entry[]} fresh They go along with all that is owed. */
async function write(fresh) {
  const entries = [...owed.values(), ...fresh];
  if (entries.length === 0) return;
  owed.clear();
  clearTimeout(retry);
  for (const entry of entries) inFlight.set(entry.key, entry);
  // A second try must not undo a later write.
  const stillLatest = () => entries.filter((entry) => inFlight.get(entry.key) === entry);
  try {
    await withDatabase((database) => put(database, stillLatest()));
    isFailing = false;
  } catch (error) {
    for (const entry of stillLatest()) owed.set(entry.key, entry);
    if (!isFailing) tell(...trouble(error, "browser-cannot-write"));
    isFailing = true;
    clearTimeout(retry);
    retry = setTimeout(() => write([]), RETRY_MILLIS);
  }
  for (const entry of stillLatest()) inFlight.delete(entry.key);
}

/**
 * @param {IDBDatabase} database
 * @param {Entry[]} entries
 * @returns {Promise<unknown>}
 */
function put(database, entries) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("entries", "readwrite", { durability: "strict" });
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
