// The connection to IndexedDB, in the shape that idb-keyval takes.
import { promisifyRequest, type UseStore } from "idb-keyval";

const storeName = "lists";

let connection: Promise<IDBDatabase> | undefined;

/** Transactions that can be given up without losing anything. */
const dispensable = new Set<IDBTransaction>();

function noteDispensable(transaction: IDBTransaction | null): void {
  if (!transaction) return;
  dispensable.add(transaction);
  for (const type of ["complete", "abort"]) transaction.addEventListener(type, () => dispensable.delete(transaction));
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("unsolved");
  request.onupgradeneeded = () => {
    request.result.createObjectStore(storeName);
    noteDispensable(request.transaction);
  };
  return promisifyRequest(request);
}

/** Rejects where storage is blocked. After any failure the next call connects afresh, as Safari sometimes needs. */
export const database: UseStore = async (mode, use) => {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(storeName, mode);
    if (mode === "readonly") noteDispensable(transaction);
    return await use(transaction.objectStore(storeName));
  } catch (error) {
    disconnect();
    throw error;
  }
};

function disconnect(): void {
  connection?.then(
    (open) => open.close(),
    () => {},
  );
  connection = undefined;
}

// WebKit keeps the transactions of a page in its back-forward cache, where they would block the next visit's saves.
addEventListener("pagehide", () => {
  for (const transaction of dispensable) {
    try {
      transaction.abort();
    } catch {
      // It was just finishing.
    }
  }
  disconnect();
});
