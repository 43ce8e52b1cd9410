import { signal } from "@preact/signals";

/** True once the browser has refused to store something, because its storage is full or blocked. */
export const hasStorageFailed = signal(false);
