// Passes each moment of one player's game to model/play/after-move.ts, without delaying the screen.
import { useLayoutEffect } from "preact/hooks";
import type { Match, Moment } from "../model/play/match.ts";
import { afterPaint } from "../platform/after-paint.ts";
import { engine } from "../platform/engine.ts";

let afterMove: ((match: Match, moment: Moment) => void) | undefined;

async function load(): Promise<void> {
  const [module] = await Promise.all([import("../model/play/after-move.ts"), engine()]);
  afterMove = module.afterMove;
}

/** Also closes the match when the screen goes, once every moment has been passed on. */
export function useAfterMove(match: Match, isOnePlayer: boolean): void {
  useLayoutEffect(() => {
    if (!isOnePlayer) return () => match.close();
    const lifetime = new AbortController();
    const waiting: Moment[] = [];
    const passOn = (): Promise<void> | undefined => {
      if (!afterMove) return load().then(passOn);
      for (const moment of waiting.splice(0)) afterMove(match, moment);
      return undefined;
    };
    const chore = afterPaint(passOn, lifetime.signal);
    const unsubscribe = match.moment.subscribe((moment) => {
      waiting.push(moment);
      chore.schedule();
    });
    return () => {
      unsubscribe();
      lifetime.abort();
      const passing = passOn();
      if (passing) passing.finally(() => match.close());
      else match.close();
    };
  }, [match]);
}
