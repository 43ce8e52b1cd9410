// Connections to IndexedDB, in the shape that idb-keyval takes.
import { promisifyRequest, type UseStore } from "idb-keyval";

/** A database with one store. It rejects where storage is blocked, and connects afresh after any failure, as Safari needs. */
export function openDatabase(name: string, storeName: string): UseStore {
  let connection: Promise<IDBDatabase> | undefined;
  /** Transactions that can be given up without losing anything. */
  const dispensable = new Set<IDBTransaction>();

  function noteDispensable(transaction: IDBTransaction | null): void {
    if (!transaction) return;
    dispensable.add(transaction);
    for (const type of ["complete", "abort"]) transaction.addEventListener(type, () => dispensable.delete(transaction));
  }

  function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(storeName);
      noteDispensable(request.transaction);
    };
    return promisifyRequest(request);
  }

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

  return async (mode, use) => {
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
}

/** Where the lists are. */
export const database: UseStore = openDatabase("unsolved", "lists");
