// A few soft notes for each move, made on the spot.
import type { Moment } from "../model/play/match.ts";

/** In semitones from the A above middle C. */
const tunes = {
  right: [7],
  wrong: [-14],
  hinted: [3, 5],
  won: [3, 7, 10, 15],
  lost: [-2, -5, -9],
  up: [3, 7, 10, 15, 19, 22],
};
const secondsPerNote = 0.09;

let speaker: AudioContext | undefined;

function tuneFor({ view, last }: Moment): number[] {
  if (last?.outcome !== "right" && last?.outcome !== "wrong" && last?.outcome !== "hinted") return [];
  if (view.status === "playing") return tunes[last.outcome];
  return tunes[view.levelChange === "up" ? "up" : view.status];
}

export function sound(moment: Moment): void {
  for (const [place, semitones] of tuneFor(moment).entries()) {
    speaker ??= new AudioContext();
    speaker.resume();
    const start = speaker.currentTime + place * secondsPerNote;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, start, 0.004).setTargetAtTime(0, start + 0.03, 0.06);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}
