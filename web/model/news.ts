// A line for Home to show once, such as that a list was saved.
import { signal } from "@preact/signals";

export const news = signal("");
