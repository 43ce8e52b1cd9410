// A line for Home to show once, such as that a list was saved.
import { Store } from "../platform/store.ts";

export const news = new Store("");
