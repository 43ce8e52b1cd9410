// Whether the game on screen is an Early years handout, whose keys are in ABC order whatever the device prefers.
import { createContext } from "preact";

export const EarlyYears = createContext(false);
